#!/bin/sh
# Copies what has been built to $DESTDIR$PREFIX: install.sh [library] [program]
set -eu

# Some shells leave the ~ of PREFIX=~/.local as it is, and pkg-config needs a whole path.
case $PREFIX in
'') echo "PREFIX is empty. Name a folder, as in PREFIX=/usr/local." >&2; exit 1 ;;
/*) prefix=$PREFIX ;;
'~' | '~/'*) prefix=$HOME${PREFIX#'~'} ;;
*) prefix=$PWD/$PREFIX ;;
esac

put() { # mode, file, folder
  folder=${DESTDIR:-}$prefix/$3
  (umask 022 && mkdir -p "$folder")
  install -m "$1" "$2" "$folder"
  echo "installed $folder/${2##*/}"
}

describe_for_pkg_config() {
  cat <<END
prefix=$(printf '%s\n' "$prefix" | sed 's/[ "#\\'\'']/\\&/g')
includedir=\${prefix}/include
libdir=\${prefix}/lib

Name: Formicary
Description: An ant colony simulator with a software renderer
Version: $(sed -n 's/^#define FORMICARY_VERSION "\(.*\)"/\1/p' src/formicary.h)
Cflags: -I\${includedir}
Libs: -L\${libdir} -lformicary -pthread -lm
END
}

for what in "$@"; do
  case $what in
  library)
    put 644 src/formicary.h include
    put 644 build/libformicary.a lib
    rm -f build/formicary.pc # an earlier install may have left it to root
    describe_for_pkg_config > build/formicary.pc
    put 644 build/formicary.pc lib/pkgconfig ;;
  program) put 755 build/formicary bin ;;
  esac
done
