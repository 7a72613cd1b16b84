# The wasm builds, and dist/.

EMCC := build/emcc
# The core prints no floating-point formats, so the smaller vsniprintf will do.
WASM_FLAGS := -Dvsnprintf=vsniprintf -msimd128 -mbulk-memory -mnontrapping-fptoint
# Every embed downloads the core, so the files that run once for a command, a report or a frame are
# compiled for size, and so are the kernels' scalar twins, less strictly. Any other file is compiled
# for speed.
SMALL := $(addprefix src/,scene/% core/% host/pool.c \
  $(addprefix base/,colour.c error.c look.c json.c text.c typed.c words.c) \
  $(addprefix sim/,absence.c colony.c layout.c paint.c params.c roster.c scents.c state.c sync.c world.c) \
  $(addprefix sim/,shape.c food.c rules/rule_set.c grains/grains.c grains/placing.c) \
  $(addprefix render/,draw.c font.c image.c) \
  $(addprefix view/,baking.c camera.c exhibit.c light.c overlays.c props.c textures.c theme.c view.c))
WASM_LEVEL = $(if $(filter $(SMALL),$<),-Oz,$(if $(filter %.scalar.o,$@),-Os,-O2) -fno-vectorize -fno-unroll-loops)
$(eval $(call variant,wasm,$(EMCC) $(WASM_FLAGS) $$(WASM_LEVEL) -pthread,$(EMCC),make/web.mk))

# A brush has the ground surveyed for each frame, in loops over bytes.
build/wasm/src/sim/terrain.o: FILE_FLAGS = -fvectorize
# A figure is dozens of calls to a few helpers, which need not be copied into each.
build/wasm/src/view/figures.o: FILE_FLAGS = -finline-hint-functions
# EM_ASM needs GNU C.
build/wasm/src/host/node/platform.o: FILE_FLAGS = -std=gnu11

$(EMCC): make/need.sh
	@mkdir -p build
	@sh make/need.sh emcc > $@
	@chmod +x $@

node_modules/.installed: package-lock.json
	@sh make/need.sh node
	@npm ci --no-audit --no-fund --loglevel=error
	@touch $@

comma := ,
space := $() $()
API := $(sort $(shell grep -v "^ *//" src/formicary.h | grep -oE "formicary_[a-z_]+"))
# The browser gets only the functions that core.ts names in quotes, with or without their prefix.
QUOTED := $(subst ',,$(shell grep -oE "'[a-z_]+'" web/engine/core.ts))
CALLED := $(filter $(QUOTED) $(addprefix formicary_,$(QUOTED)),$(API))
# A long function that is inlined into its only caller has its locals renumbered, and gzips worse.
PASSES := --traps-never-happen,--gufa,-Oz,--one-caller-inline-max-function-size=120
LINK := -Oz -sBINARYEN_EXTRA_PASSES=$(PASSES) $(WASM_FLAGS) -sDEFAULT_TO_CXX=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=512KB -sDEFAULT_PTHREAD_STACK_SIZE=256KB -Wno-pthreads-mem-growth
BROWSER_LINK := $(LINK) --no-entry -sMODULARIZE -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sIMPORTED_MEMORY \
  -sINITIAL_MEMORY=16MB -sMAXIMUM_MEMORY=512MB -sMALLOC=emmalloc \
  -sINCOMING_MODULE_JS_API=instantiateWasm,wasmMemory,mainScriptUrlOrBlob \
  -pthread -sPTHREAD_POOL_SIZE=Module.workers --js-library make/runtime.js
exports = -sEXPORTED_FUNCTIONS=$(subst $(space),$(comma),$(addprefix _,malloc free $1))
NODE_LINK := $(LINK) -pthread -sENVIRONMENT=node -sNODERAWFS -sPROXY_TO_PTHREAD -sEXIT_RUNTIME -sMAXIMUM_MEMORY=2GB

# Sorting puts each kernel beside its scalar twin, where gzip finds what they share.
# Given -pthread and a .cjs name, emcc leaves an unused NAME.worker.js in the working directory.
link = mkdir -p $(@D) && $(EMCC) $(sort $(filter %.o,$^)) $1 -o $@ && rm -f $(basename $(@F)).worker.js && \
  node make/hoist.mjs "$$($(EMCC) --binaryen)" $(basename $@).wasm $(if $(filter --profiling-funcs,$1),-g)

build/wasm/core.cjs build/wasm/cli-core.cjs: make/web.mk make/hoist.mjs | build/needs/node

build/wasm/core.cjs: $(call objects,wasm,$(CORE)) make/runtime.js web/engine/core.ts
	@$(call link,$(BROWSER_LINK) $(call exports,$(CALLED)))

build/wasm/cli-core.cjs: $(call objects,wasm,$(CORE) $(CLI) src/host/node/platform.c src/host/no_window.c) make/pipes.js
	@$(call link,$(NODE_LINK) --pre-js make/pipes.js)

build/catalogue.json: build/wasm/cli-core.cjs
	@node $< catalogue > $@

# Rewritten only when the address changes.
.PHONY: always
build/site-url: always
	@mkdir -p build; echo '$(SITE_URL)' | cmp -s - $@ || echo '$(SITE_URL)' > $@

# The tests use build/site, so that running them leaves the committed dist/ alone.
build/site/index.html: $(patsubst %,build/wasm/%.cjs,core cli-core) build/catalogue.json build/site-url shell.html \
    $(shell find web -type f) node_modules/.installed
	@rm -rf build/site && mkdir build/site
	@npx esbuild web/build.ts --bundle --platform=node --format=esm --packages=external --log-level=warning --outfile=build/build.mjs
	@node build/build.mjs build/site
	@npx tsc --declaration --emitDeclarationOnly --outDir build/types
	@for file in element/ant-colony element/types element/react headless/headless shared/protocol shared/refusal; do mkdir -p build/site/types/$${file%/*}; \
	  sed "s/\.ts';/.js';/" build/types/$$file.d.ts > build/site/types/$$file.d.ts; done

.PHONY: dist
dist: build/site/index.html
	@rm -rf dist && cp -R build/site dist
	@node make/parameters.mjs node dist/cli.js > docs/parameters.md
