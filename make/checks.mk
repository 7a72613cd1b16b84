# Tests, lint, fuzzing and benchmarks.

.PHONY: test test-tools other-tests lint lint-tools format fuzz bench experiments soak webkit screenshots arm

build/needs/%:
	@sh make/need.sh $*
	@mkdir -p $(@D) && touch $@

build/geckodriver:
	@mkdir -p build
	@path=$$(sh make/need.sh geckodriver) && ln -sf "$$path" $@

SANITIZE := -O1 -g1 -fno-omit-frame-pointer -fno-sanitize-recover=all $(SSE) -pthread
ASAN := -fsanitize=address,undefined,float-cast-overflow
$(eval $(call variant,asan,$(CC) $(SANITIZE) $(ASAN)))
$(eval $(call variant,tsan,$(CC) $(SANITIZE) -fsanitize=thread))
$(eval $(call variant,fuzz,clang $(SANITIZE) -O2 $(ASAN) -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,build/needs/fuzzer))

# The tests of refused memory need the linker's --wrap. GNU ld, gold and lld have it; Apple's does not.
CAN_WRAP := $(filter-out Darwin,$(shell uname -s))
WRAP := $(if $(CAN_WRAP),$(foreach name,malloc calloc realloc strdup,-Wl,--wrap=$(name)))
LEFT_OUT := $(if $(CAN_WRAP),,tests/unit/memory_test.c)

UNIT_TESTS := $(filter-out $(LEFT_OUT),$(wildcard tests/unit/*.c)) tests/fuzz/drawing.c
UNIT := $(CORE) $(UI) $(UNIT_TESTS)
BENCH_PARTS := $(wildcard tests/bench/*.c)
BENCH := $(CORE) src/host/files.c $(BENCH_PARTS)
OPERATIONS := $(wildcard tests/differential/operations*.c) src/base/random.c
PIXMAN_FLAGS = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags pixman-1))
USING_LIBRARIES := $(foreach variant,native asan tsan,$(call objects,$(variant),$(UNIT_TESTS) $(BENCH_PARTS)))
$(USING_LIBRARIES): FILE_FLAGS = $(PIXMAN_FLAGS)
$(USING_LIBRARIES): | build/needs/pixman build/needs/cmocka

build/unit-native: $(call objects,native,$(UNIT))
build/unit-asan: $(call objects,asan,$(UNIT))
build/unit-tsan: $(call objects,tsan,$(UNIT))
build/unit-asan: SANITIZER := $(ASAN)
build/unit-tsan: SANITIZER := -fsanitize=thread
build/unit-native build/unit-asan build/unit-tsan:
	@$(if $(LEFT_OUT),echo "$@ leaves out $(LEFT_OUT): this linker has no --wrap" >&2)
	@$(CC) $(LDFLAGS) $(SANITIZER) -pthread $(WRAP) $^ -lcmocka -lpixman-1 -lm -o $@

build/bench: $(call objects,native,$(BENCH) src/host/platform.c)
	@$(CC) -pthread $^ -lz -lpixman-1 -lm -o $@

build/operations: $(call objects,native,$(OPERATIONS))
	@$(CC) $^ -lm -o $@

build/wasm/bench.cjs: $(call objects,wasm,$(BENCH) src/host/node/platform.c)
build/wasm/operations.cjs: $(call objects,wasm,$(OPERATIONS))
build/wasm/bench.cjs build/wasm/operations.cjs: make/hoist.mjs | build/needs/node
	@$(call link,$(NODE_LINK) --profiling-funcs)

NODE_TEST := node --test --test-reporter=./tests/support/reporter.mjs
TESTS ?= $(filter-out %/webkit.test.mjs,$(wildcard tests/*.test.mjs tests/*/*.test.mjs))
# These watch real frames, so they run a file at a time, and have the first claim on the cores.
WATCHING := tests/window.test.mjs tests/package.test.mjs tests/browser/%
test_files = $(if $2,$(NODE_TEST) --test-concurrency=$1 $2,true)

# SDL2 must be there before make decides whether the program has a window, hence the stages. The
# browsers are installed while the core compiles. The other tests are built and run in the time
# that a browser leaves, and report when it has finished.
test:
	@sh make/need.sh node sdl
	@$(MAKE) -s test-tools build/formicary build/site/index.html build/geckodriver
	@nice -n 19 $(MAKE) -s other-tests > build/other-tests.log 2>&1 & others=$$!; \
	  $(call test_files,1,$(filter $(WATCHING),$(TESTS))); watching=$$?; \
	  wait $$others; others=$$?; cat build/other-tests.log; exit $$((watching || others))

test-tools:
	@sh make/need.sh c++ cmocka pixman xvfb chromium firefox

other-tests: lib build/unit-native build/unit-asan build/unit-tsan build/operations build/wasm/operations.cjs
	@$(call test_files,2,$(filter-out $(WATCHING),$(TESTS)))

webkit: build/site/index.html build/formicary build/needs/webkit build/needs/xvfb
	@xvfb-run -a -s "-noreset -screen 0 1280x1024x24" $(NODE_TEST) tests/browser/webkit.test.mjs

# NEON, under emulation: each operation and each scene must give what this machine's build gives.
$(eval $(call variant,arm,aarch64-linux-gnu-gcc -O2 -pthread,build/needs/qemu))
HASHES := $(CORE) tests/differential/arm.c
build/hashes: $(call objects,native,$(HASHES))
	@$(CC) -pthread $^ -lm -o $@
build/arm/hashes: $(call objects,arm,$(HASHES))
build/arm/operations: $(call objects,arm,$(OPERATIONS))
build/arm/hashes build/arm/operations:
	@aarch64-linux-gnu-gcc -static -pthread $^ -lm -o $@

arm: build/hashes build/operations build/arm/hashes build/arm/operations
	@for program in operations hashes; do build/$$program > build/$$program.txt && \
	  qemu-aarch64 build/arm/$$program | diff build/$$program.txt - || exit 1; done
	@echo "NEON agrees on $$(wc -l < build/operations.txt) operations and $$(wc -l < build/hashes.txt) scenes"

C_FILES := $(shell find src tests -name '*.[ch]')
# What is in src/host/node needs Emscripten's headers, and is mostly JavaScript.
TIDY := $(patsubst %,build/tidy/%.ok,$(filter-out src/host/node/%,$(filter %.c,$(C_FILES))))

# The analyser leaves a function after this many steps. Nested loops use up any allowance, so lint's
# time grows with it. Clang's shallow mode takes 75000, and its deep mode 225000.
STEPS ?= 75000
TIDY_FLAGS = $(C_FLAGS) $(SSE) $(SDL_FLAGS) $(PIXMAN_FLAGS) -Xclang -analyzer-config -Xclang max-nodes=$(STEPS)

build/tidy/%.ok: % .clang-tidy $(filter %.h,$(C_FILES)) | build/builtin_scenes.inc lint-tools
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(TIDY_FLAGS) > $@ 2>&1 || { cat $@; exit 1; }

lint-tools:
	@sh make/need.sh clang-tidy sdl zlib cmocka pixman

lint: $(TIDY) node_modules/.installed build/needs/clang-format
	@clang-format --dry-run --Werror $(C_FILES)
	@npx biome ci --error-on-warnings
	@npx tsc --noEmit
	@node make/floor.mjs

format: node_modules/.installed build/needs/clang-format
	@clang-format -i $(C_FILES)
	@npx biome check --write

RUNS ?= 1000000
FUZZ_draw := -max_len=160
FUZZ_scene := -max_len=200 -dict=tests/fuzz/words.dict
FUZZ_rule := -max_len=120 -dict=tests/fuzz/rules.dict
FUZZ_console := -max_len=80 -dict=tests/fuzz/words.dict

build/%-fuzzer: $(call objects,fuzz,$(CORE) tests/fuzz/drawing.c) build/fuzz/tests/fuzz/%_fuzz.o
	@clang $(ASAN) -fsanitize=fuzzer -pthread $^ -o $@

fuzz: fuzz-scene fuzz-console fuzz-rule fuzz-draw
fuzz-%: build/%-fuzzer
	@mkdir -p build/corpus/$*
	@$< -runs=$(RUNS) -seed=1 -timeout=30 -entropic_scale_per_exec_time=1 -artifact_prefix=build/$*- $(FUZZ_$*) build/corpus/$* > build/$*-fuzz.log 2>&1; \
	  status=$$?; tail -n $$((status ? 40 : 1)) build/$*-fuzz.log | sed 's/^/$*: /'; exit $$status

# YARDSTICK is a C file and PEER a program; both are optional. BASELINE is the commit to compare with.
bench: build/bench build/formicary build/wasm/bench.cjs build/site/index.html build/needs/chromium
	@$(if $(YARDSTICK),$(CC) -O3 $(SSE) -ffp-contract=off $(YARDSTICK) -o build/yardstick -lm)
	@YARDSTICK=$(if $(YARDSTICK),build/yardstick) PEER='$(PEER)' node tests/bench/bench.mjs
	@node tests/bench/screens.mjs
	@node tests/bench/sweeps.mjs

experiments: build/formicary build/site/index.html build/needs/node
	@node tests/behaviour/experiments.mjs $(PARTS)

soak: build/formicary build/site/index.html build/needs/chromium
	@node tests/behaviour/soak.mjs

screenshots: build/site/index.html build/needs/chromium
	@node tests/browser/screenshots.mjs
