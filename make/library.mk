# The C library, and installing. The library is made of the native program's own objects.

PREFIX ?= /usr/local
OBJCOPY ?= objcopy
NM ?= nm

.PHONY: lib install install-lib
lib: build/libformicary.a

# The objects are joined into one, so that the names which they share can be made local to it.
build/libformicary.o: $(call objects,native,$(CORE)) make/library.mk
ifeq ($(shell uname -s),Darwin)
	@$(CC) -r -nostdlib -Wl,-exported_symbol,'_formicary_*' $(filter %.o,$^) -o $@
else
	@$(CC) -r -nostdlib $(filter %.o,$^) -o $@
	@$(OBJCOPY) --wildcard --keep-global-symbol='formicary_*' $@
endif
	@if $(NM) -g $@ | grep -v formicary_ | grep -q ' [BCDRST] '; then \
	  echo "The library's own names could not be hidden. If CFLAGS has -flto, take it out and run 'make clean'." >&2; exit 1; fi

build/libformicary.a: build/libformicary.o
	@rm -f $@ && $(AR) rcs $@ $<
	@echo "built $@"

install install-lib: export PREFIX := $(PREFIX)
install install-lib: export DESTDIR := $(DESTDIR)

install: build/libformicary.a build/formicary
	@sh make/install.sh library program

install-lib: build/libformicary.a
	@sh make/install.sh library
