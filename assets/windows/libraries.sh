#!/usr/bin/env bash
# Gathers the libraries of the Windows program in FOLDER, as pkg-config and toolchain.cmake expect.
#   libraries.sh FOLDER headers   only what it takes to compile src/os
#   libraries.sh FOLDER all
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$1"/{apt/lists/partial,packages,bin,include,lib/pkgconfig,licences,fonts}
prefix=$(realpath "$1")
cd "$prefix/packages"

host=x86_64-w64-mingw32
jobs=$(getconf _NPROCESSORS_ONLN)
# Everything shares the C runtime of conda-forge's DLLs, so that files and errno can pass between.
$host-gcc -dumpspecs | sed 's/-lmsvcrt/-lucrt/g' >"$prefix/ucrt.specs"
flags=(-O2 -D_UCRT "-specs=$prefix/ucrt.specs" "-I$prefix/include" "-L$prefix/lib")

pinned() { # KIND [PACKAGE]
  grep "^$1 ${2:+$2 }" "$here/packages.txt" | cut -d' ' -f2-
}

# This machine's own mirror, with lists of its own, so that it needs no root and changes nothing.
debian() {
  apt-get -qq -o "Dir::Etc::SourceList=$prefix/apt/sources.list" -o Dir::Etc::SourceParts=- \
    -o "Dir::State::Lists=$prefix/apt/lists" -o "Dir::Cache=$prefix/apt" "$@"
}

read_debian_lists() {
  local mirror
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' |
    grep -E '/debian(\.list)?/$' | sed -n 1p) || {
    echo "The Windows program is built on Debian, and this machine's apt has no Debian mirror." >&2
    exit 1
  }
  printf "%s [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror %s main\n" \
    deb-src trixie deb bookworm >"$prefix/apt/sources.list"
  debian update
}

fetch() { # SOURCE-PACKAGE
  local version sum
  read -r _ version sum < <(pinned source "$1")
  (cd "$prefix/apt" && debian source --download-only --only-source "$1")
  local tarballs=("$prefix/apt/$1_$version".orig.tar.?z)
  sha256sum --check --quiet <<<"$sum ${tarballs[0]}"
  rm -rf "$1"
  mkdir "$1"
  tar -xf "${tarballs[0]}" --strip-components 1 -C "$1"
}

describe() { # MODULE PACKAGE LIBRARY [FOLDER-OF-HEADERS]
  local version
  version=$(grep -oP "^\w+ $2 \K[\d.]+" "$here/packages.txt")
  printf 'Name: %s\nDescription:\nVersion: %s\nLibs: -L%s -l%s\nCflags: -I%s -I%s\n' "$1" \
    "$version" "${prefix// /\\ }/lib" "$3" "${prefix// /\\ }/include" \
    "${prefix// /\\ }/include/${4:-}" >"$prefix/lib/pkgconfig/$1.pc"
}

licence() { # NAME FILES...
  cat "${@:2}" >"$prefix/licences/$1.txt"
}

take_built() {
  local name version build texts
  rm -rf conda
  micromamba create --yes --quiet --root-prefix "$prefix/mamba" --prefix "$PWD/conda" --no-deps \
    --platform win-64 --override-channels --channel conda-forge $(pinned conda | tr ' ' =)
  tar -c -C conda/Library --exclude pkgconfig --exclude cmake bin include lib | tar -x -C "$prefix"
  while read -r name version build; do
    readarray -t texts < <(find "$prefix/mamba" -path "*/$name-$version-$build/info/licenses/*" \
      -type f ! -name '*.RTF' ! -name '*.DOCX' | sort)
    ((${#texts[@]} == 0)) || licence "${name#lib}" "${texts[@]}"
  done < <(pinned conda)
  licence pcre2 conda/Library/share/doc/pcre2/LICENCE.md
  licence intl "$prefix/licences/glib.txt" # its package has only the licence of gettext's tools
}

build_with_cmake() { # PACKAGE OPTIONS...
  cmake -S "$1" -B "$1/built" "-DCMAKE_TOOLCHAIN_FILE=$here/toolchain.cmake" \
    "-DTILECHASE_WINDOWS_LIBRARIES=$prefix" "-DCMAKE_INSTALL_PREFIX=$prefix" \
    -DCMAKE_BUILD_TYPE=Release "${@:2}"
  cmake --build "$1/built" --parallel "$jobs" --target install
}

take_headers() {
  take_built
  cp "$here/glibconfig.h" "$prefix/include/glib-2.0"
  read_debian_lists
  fetch libsdl2
}

# The window draws its own pixels and makes no sound.
build_sdl() {
  build_with_cmake libsdl2 -DSDL_{AUDIO,JOYSTICK,HAPTIC,HIDAPI,SENSOR,POWER,DIRECTX,RENDER_D3D}=OFF \
    -DSDL_{OPENGL,OPENGLES,VULKAN,STATIC,TEST}=OFF -DSDL2_DISABLE_SDL2MAIN=ON
  describe sdl2 libsdl2 SDL2 SDL2
  licence SDL2 libsdl2/LICENSE.txt
}

build_dll() { # NAME ARGUMENTS...
  $host-gcc "${flags[@]}" -shared -static-libgcc -o "$prefix/bin/$1.dll" \
    "-Wl,--out-implib,$prefix/lib/lib$1.dll.a" "${@:2}"
}

build_sdl_ttf() {
  fetch freetype
  fetch harfbuzz
  fetch libsdl2-ttf
  cp -r freetype/include/. "$prefix/include"
  cp "$prefix/bin/freetype.dll" "$prefix/lib/libfreetype.dll.a" # it has no import library
  describe freetype2 freetype freetype
  $host-g++ "${flags[@]}" -Os -fno-exceptions -fno-rtti -fno-threadsafe-statics -DHAVE_FREETYPE \
    -c harfbuzz/src/harfbuzz.cc -o harfbuzz.o
  build_dll SDL2_ttf -DDLL_EXPORT -DTTF_USE_HARFBUZZ=1 -Iharfbuzz/src "-I$prefix/include/SDL2" \
    libsdl2-ttf/SDL_ttf.c harfbuzz.o -lSDL2 -lfreetype
  cp libsdl2-ttf/SDL_ttf.h "$prefix/include/SDL2"
  describe SDL2_ttf libsdl2-ttf SDL2_ttf SDL2
  licence SDL2_ttf libsdl2-ttf/LICENSE.txt
  licence harfbuzz harfbuzz/COPYING
  licence freetype freetype/docs/FTL.TXT
}

build_fribidi() {
  fetch fribidi
  (cd fribidi && ./configure --host=$host --disable-debug)
  build_dll fribidi -DHAVE_CONFIG_H -Ifribidi -Ifribidi/lib fribidi/lib/*.c
  cp fribidi/lib/fribidi*.h "$prefix/include"
  describe fribidi fribidi fribidi
  licence fribidi fribidi/COPYING
}

build_giflib() {
  fetch giflib
  build_dll gif giflib/{dgif_lib,egif_lib,gifalloc,gif_err,gif_hash,openbsd-reallocarray}.c
  cp giflib/gif_lib.h "$prefix/include"
  licence giflib giflib/COPYING
}

build_jansson() {
  fetch jansson
  build_with_cmake jansson -DJANSSON_{BUILD_SHARED_LIBS,WITHOUT_TESTS}=ON \
    -DJANSSON_{BUILD_DOCS,EXAMPLES}=OFF
  describe jansson jansson jansson
  licence jansson jansson/LICENSE
}

take_fonts() {
  debian download "$(pinned deb | tr ' ' =)"
  dpkg-deb --extract fonts-dejavu-core_*.deb dejavu
  cp dejavu/usr/share/fonts/truetype/dejavu/DejaVu{Sans,Sans-Bold,SansMono,Serif,Serif-Bold}.ttf \
    "$prefix/fonts"
  licence DejaVu dejavu/usr/share/doc/fonts-dejavu-core/copyright
}

take_all() {
  local package
  describe glib-2.0 libglib glib-2.0 glib-2.0
  describe libpng libpng png16
  describe expat expat libexpat
  describe fontconfig fontconfig fontconfig
  for package in cairo cairo-ft cairo-pdf; do describe $package cairo cairo cairo; done
  build_sdl
  build_sdl_ttf
  build_fribidi
  build_giflib
  build_jansson
  take_fonts
}

# Nothing is done again until one of these files changes.
stamp=$(cat "$here"/{libraries.sh,packages.txt,glibconfig.h} | sha256sum)
is_done() { [[ -f $prefix/$1.done && $(<"$prefix/$1.done") == "$stamp" ]]; }
for stage in headers all; do
  is_done $stage || {
    "take_$stage"
    echo "$stamp" >"$prefix/$stage.done"
  }
  [[ $stage != "$2" ]] || break
done
