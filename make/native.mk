# The native program.

CFLAGS ?= -O3
SDL_CONFIG ?= sdl2-config
SDL_LIBS = $(shell $(SDL_CONFIG) --libs 2>/dev/null)
SDL_FLAGS = $(patsubst -I%,-isystem %,$(shell $(SDL_CONFIG) --cflags 2>/dev/null))
WINDOW := $(if $(SDL_LIBS),src/host/window.c $(UI),src/host/no_window.c)

$(eval $(call variant,native,$(CC) $(CFLAGS) $(SSE) -pthread))
build/native/src/host/window.o: FILE_FLAGS = $(SDL_FLAGS)

build/native/src/host/platform.o: | build/needs/zlib

.PHONY: native
native: build/formicary

build/formicary: $(call objects,native,$(CORE) $(CLI) src/host/platform.c $(WINDOW))
	@$(CC) $(LDFLAGS) -pthread $^ $(SDL_LIBS) -lz -lm -o $@
	@echo "built $@$(if $(SDL_LIBS),, (no window: SDL2 was not found))"
