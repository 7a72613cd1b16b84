# make serve    serve dist/ on loopback (PORT, default 8080)
# make native   build/formicary, with the window if SDL2 is there
# make lib      build/libformicary.a
# make install  the program and the library, under PREFIX (default /usr/local)
# make dist     rebuild dist/
# make test     every test; make lint, make bench, make fuzz, make webkit, make screenshots

.DEFAULT_GOAL := native
.DELETE_ON_ERROR:
.SECONDARY:
MAKEFLAGS += --no-builtin-rules --no-print-directory
ifeq ($(MAKELEVEL)$(filter -j%,$(MAKEFLAGS)),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
endif
PORT ?= 8080
# npx may run only the tools that package-lock.json pins. It must not fetch one that is missing.
export npm_config_yes := false

include make/core.mk make/native.mk make/library.mk make/web.mk make/checks.mk

.PHONY: serve clean
serve:
	@sh make/need.sh node
	@node dist/cli.js serve --port $(PORT)

clean:
	rm -rf build
