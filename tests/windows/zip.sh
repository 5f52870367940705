#!/usr/bin/env bash
# zip.sh FOLDER [CIRNO]: the zip in FOLDER is whole, and its cirno.exe needs nothing but Windows,
# and plays as the Linux program does.
set -euxo pipefail
root=$(realpath "$(dirname "$0")/../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unzip -q "$1/cirno-windows.zip" -d "$scratch"
cd "$scratch/cirno"

for file in README.md README.zh-CN.md LICENSE docs/windows.md examples/solution.cpp cirno.html \
  cirno-compiler.js notices/libyaml-dev; do
  test -s "$file"
done
"$root/scripts/check-notices" "$root/build/windows" notices

headers=$(LC_ALL=C x86_64-w64-mingw32-objdump --all-headers cirno.exe)
libraries=$(sed -n 's/.*DLL Name: //p' <<<"$headers" | LC_ALL=C sort | xargs)
test "$libraries" = "ADVAPI32.dll KERNEL32.dll msvcrt.dll ntdll.dll"
grep -qx 'no symbols' <<<"$headers"
grep -qaF '>UTF-8</activeCodePage>' cirno.exe

wine ./cirno.exe examples/duel.in | cmp - <("${2:-$1/../release/cirno}" examples/duel.in)
