# The core's sources, and the rules that compile them in one variant or another.

# No fused multiply-add: every build must round the same way.
C_FLAGS := -std=c11 -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -Wall -Wextra -ffp-contract=off -fno-math-errno -Isrc -Ibuild
SSE := $(if $(filter x86_64 amd64 i686,$(shell uname -m)),-msse4.1)
SCALAR := -DSIMD_SCALAR -fno-tree-vectorize -fno-tree-slp-vectorize

CORE := $(wildcard $(patsubst %,src/%/*.c,base sim sim/* scene render view core core/*)) src/host/pool.c
CLI := $(patsubst %,src/host/%.c,main arguments run sweep files png)
UI := $(wildcard src/ui/*.c)

# objects(variant, sources): a kernel is compiled twice, with SIMD and without.
objects = $(patsubst %.c,build/$1/%.o,$2) $(patsubst %.c,build/$1/%.scalar.o,$(filter %_kernel.c,$2))

# variant(name, compiler and flags, what must exist first, the file that sets its flags)
define variant
build/$1/%.o: %.c make/core.mk $4 | build/builtin_scenes.inc $3
	@mkdir -p $$(@D)
	@$2 $$(C_FLAGS) $$(FILE_FLAGS) -MMD -MP -c $$< -o $$@
build/$1/%.scalar.o: %.c make/core.mk $4 | $3
	@mkdir -p $$(@D)
	@$2 $$(C_FLAGS) $$(FILE_FLAGS) $$(SCALAR) -MMD -MP -c $$< -o $$@
endef
-include $(wildcard build/*/*/*/*.d build/*/*/*/*/*.d)

# In the order of the scene picker. The first is the default.
SCENES := meadow farm raid classic caves maze rivals contest slime slime-rivals slime-coral slime-roots slime-silk slime-galaxy network cemetery alarm desert pond aquarium bridge-equal bridge-short bridge-crowded shortcut feeders mill refraction shapes

build/builtin_scenes.inc: $(SCENES:%=src/scene/builtin/%.colony) make/core.mk
	@mkdir -p build
	@($(foreach scene,$(SCENES),echo '{"$(scene)", '; \
	  sed 's/["\\]/\\&/g; s/.*/"&\\n"/' src/scene/builtin/$(scene).colony; echo '},';)) > $@
