# shellcheck shell=bash
# Sourced after lib.sh. It starts Wine as a Chinese Windows until the script ends, and leaves
# `scratch`, a temporary folder, and `in_chinese`, the words to put before a command.

install_packages wine wine64 locales unzip
scratch=$(mktemp -d)
export WINEPREFIX=$scratch/wine

stop_wine() {
  wineserver -k || true
  wineserver -w
  # Programs whose server has crashed wait for it for ever. They are known by this run's own folder.
  grep -lszxF "WINEPREFIX=$WINEPREFIX" /proc/[0-9]*/environ | cut -d/ -f3 |
    env -u WINEPREFIX xargs -r kill -KILL 2>/dev/null || true
  rm -rf "$scratch"
}
trap stop_wine EXIT
# No debugger at a crash, no offer to download .NET, no entries in the desktop's menu, no windows.
export WINEDLLOVERRIDES='winedbg.exe,mscoree,mshtml,winemenubuilder.exe=d' WINEDEBUG=-all
unset DISPLAY WAYLAND_DISPLAY CXX CC CXXFLAGS CFLAGS
ulimit -c 0

# Wine takes its language and its code page from the locale.
localedef -i zh_CN -f UTF-8 "$scratch/zh_CN.UTF-8"
in_chinese=(env LOCPATH="$scratch" LC_ALL=zh_CN.UTF-8)
# Wine needs some fixed addresses, and Debian's has no preloader to keep them from a random heap.
if setarch -R true 2>/dev/null; then in_chinese+=(setarch -R); fi

# The server stays, and its own programs must not hold a test's output open.
mkdir "$WINEPREFIX"
wineserver -p
# Any program sets up a new Windows. wineboot would then boot it again, with a second set of services.
"${in_chinese[@]}" wine hostname </dev/null >"${root:?}/build/windows/wineboot.log" 2>&1 ||
  die "Wine did not start; see build/windows/wineboot.log"
