# Tests, lint, fuzzing and benchmarks.

PIXMAN_FLAGS = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags pixman-1))
BENCH := $(CORE) src/host/files.c $(wildcard tests/bench/*.c)

build/needs/%:
	@sh make/need.sh $*
	@mkdir -p $(@D) && touch $@

build/native/tests/%.o: FILE_FLAGS = $(PIXMAN_FLAGS)
$(call objects,native,$(wildcard tests/bench/*.c)): | build/needs/pixman

build/bench: $(call objects,native,$(BENCH))
	@$(CC) -pthread $^ -lpixman-1 -lm -o $@

build/wasm/bench.cjs: $(call objects,wasm-threaded,$(BENCH))
	@mkdir -p $(@D)
	@$(EMCC) $^ $(NODE_LINK) --profiling-funcs -o $@

# YARDSTICK is a C file and PEER a program; both are optional.
.PHONY: bench
bench: build/bench build/wasm/bench.cjs build/site/index.html build/needs/chromium
	@$(if $(YARDSTICK),$(CC) -O3 $(SSE) -ffp-contract=off $(YARDSTICK) -o build/yardstick -lm)
	@YARDSTICK=$(if $(YARDSTICK),build/yardstick) PEER='$(PEER)' node tests/bench/bench.mjs
