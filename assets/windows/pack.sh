#!/usr/bin/env bash
# pack.sh BUILD LIBRARIES FOLDER writes tilechase-VERSION-windows.zip in FOLDER, and prints its path.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
libraries=$2
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:.*=//p' "$1/CMakeCache.txt")
name=tilechase-$version-windows
staged=$1/$name

# With each DLL that it needs, other than Windows' own.
take() { # FILE
  local needed found
  cp "$1" "$staged"
  for needed in $(x86_64-w64-mingw32-objdump -p "$1" | awk '/DLL Name:/ { print $3 }'); do
    found=$(find "$libraries/bin/" -iname "$needed")
    [[ -z $found || -e $staged/${found##*/} ]] || take "$found"
  done
}

rm -rf "$staged" "$3/$name.zip"
mkdir -p "$staged"/{etc/fonts,manual}
take "$1/tilechase.exe"
x86_64-w64-mingw32-strip "$staged"/{tilechase.exe,SDL2*.dll,*fribidi.dll,*gif.dll,*jansson*.dll}
cp -r "$libraries"/{fonts,licences} "$staged"
cp -r "$here"/../../{README.md,CHANGELOG.md,docs} "$staged/manual"
cp "$here/fonts.conf" "$staged/etc/fonts"
cp "$here/../../LICENSE" "$staged/licences/tilechase.txt"
cp /usr/share/doc/mingw-w64-common/copyright "$staged/licences/mingw-w64.txt"
cp "$here/packages.txt" "$staged/licences/versions.txt"
sed 's/$/\r/' "$here/README.txt" >"$staged/README.txt"
(cd "$1" && zip -qr9X - "$name") >"$3/$name.zip"
echo "$3/$name.zip"
