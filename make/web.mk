# The wasm builds, and dist/.

EMCC := build/emcc
WASM_FLAGS := -msimd128
# Code that runs for each ant or pixel is built for speed, and the rest for size.
HOT := %_kernel.c src/sim/ants.c src/sim/field.c src/sim/markers.c src/sim/boids.c src/sim/shoal.c src/render/crowd.c src/render/batch.c \
  src/view/swarm.c src/view/school.c src/view/scent.c src/view/relief.c src/host/pool.c tests/%
WASM_LEVEL = $(if $(filter $(HOT),$<),$(if $(filter %.scalar.o,$@),-O2,-O3),-Os)
$(eval $(call variant,wasm-single,$(EMCC) $(WASM_FLAGS) $$(WASM_LEVEL),$(EMCC)))
$(eval $(call variant,wasm-threaded,$(EMCC) $(WASM_FLAGS) $$(WASM_LEVEL) -pthread,$(EMCC)))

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
LINK := -O3 $(WASM_FLAGS) -sDEFAULT_TO_CXX=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=512KB -sDEFAULT_PTHREAD_STACK_SIZE=256KB -Wno-pthreads-mem-growth
BROWSER_LINK := $(LINK) --no-entry -sMODULARIZE -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sIMPORTED_MEMORY \
  -sINITIAL_MEMORY=16MB -sMAXIMUM_MEMORY=512MB -sMALLOC=emmalloc \
  -sINCOMING_MODULE_JS_API=instantiateWasm,wasmMemory,mainScriptUrlOrBlob \
  -sEXPORTED_FUNCTIONS=$(subst $(space),$(comma),$(addprefix _,malloc free $(API)))
NODE_LINK := $(LINK) -pthread -sENVIRONMENT=node -sNODERAWFS -sPROXY_TO_PTHREAD -sEXIT_RUNTIME -sMAXIMUM_MEMORY=2GB

build/wasm/single.cjs: $(call objects,wasm-single,$(CORE)) make/web.mk
	@mkdir -p $(@D)
	@$(EMCC) $(filter %.o,$^) $(BROWSER_LINK) -o $@

build/wasm/threaded.cjs: $(call objects,wasm-threaded,$(CORE)) make/web.mk
	@mkdir -p $(@D)
	@$(EMCC) $(filter %.o,$^) $(BROWSER_LINK) -pthread -sPTHREAD_POOL_SIZE=Module.workers -o $@

build/wasm/cli-core.cjs: $(call objects,wasm-threaded,$(CORE) $(CLI) src/host/no_window.c) make/web.mk
	@mkdir -p $(@D)
	@$(EMCC) $(filter %.o,$^) $(NODE_LINK) -o $@

build/catalogue.json: build/wasm/cli-core.cjs
	@node $< catalogue > $@

# The tests use build/site, so that running them leaves the committed dist/ alone.
build/site/index.html: $(patsubst %,build/wasm/%.cjs,single threaded cli-core) build/catalogue.json shell.html \
    $(shell find web -type f) node_modules/.installed
	@rm -rf build/site && mkdir build/site
	@npx esbuild web/build.ts --bundle --platform=node --format=esm --packages=external --log-level=warning --outfile=build/build.mjs
	@node build/build.mjs build/site
	@npx tsc --declaration --emitDeclarationOnly --outDir build/types
	@for file in element/ant-colony shared/protocol; do mkdir -p build/site/types/$${file%/*}; \
	  sed "s/\.ts';/.js';/" build/types/$$file.d.ts > build/site/types/$$file.d.ts; done

.PHONY: dist
dist: build/site/index.html
	@rm -rf dist && cp -R build/site dist
