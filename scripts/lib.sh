# shellcheck shell=bash
# Sourced by the other scripts. Nothing here reads standard input or writes standard output, so a
# script's own streams stay with the program that it runs.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd -P)
uninstalled_packages=()
# Parts that a script adds to a build, such as CIRNO_TESTS. The program is not compiled again.
build_options=()

say() { printf '%s: %s\n' "${0##*/}" "$*" >&2; }

die() {
  say "$@"
  exit 2
}

# with_lock FOLDER COMMAND...: both ends of `scripts/run gen | scripts/run` want to build.
with_lock() (
  exec 9<"$1" </dev/null >&2
  shift
  if command -v flock >/dev/null; then flock 9; fi
  "$@"
)

missing_packages() {
  local package installed
  # shellcheck disable=SC2016  # the ${fields} are dpkg's
  installed=$(dpkg-query -W -f='${Package} ${db:Status-Status}\n' "$@" 2>/dev/null) || true
  for package in "$@"; do
    [[ $'\n'$installed$'\n' == *$'\n'"$package installed"$'\n'* ]] || printf '%s\n' "$package"
  done
}

apt_install() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300)
  if ((EUID != 0)); then
    command -v sudo >/dev/null && sudo true || return 1
    apt=(sudo "${apt[@]}")
  fi
  # One unreachable source fails the update, though the others may have all that we need.
  "${apt[@]}" update || true
  "${apt[@]}" install -y --no-install-recommends "$@"
}

# install_packages PACKAGE...: installs the missing Debian packages, or names them and exits.
# Without apt, or with CIRNO_NO_INSTALL set, they are named only if a later build fails.
install_packages() {
  local missing
  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]} > 0)) || return 0
  if [[ -n ${CIRNO_NO_INSTALL:-} ]] || ! command -v apt-get >/dev/null; then
    uninstalled_packages+=("${missing[@]}")
    return 0
  fi
  say "installing ${missing[*]}"
  with_lock "$root/scripts" apt_install "${missing[@]}" && return 0
  say "cannot install the missing packages. As root, run:"
  printf '\n  apt-get update && apt-get install %s\n\n' "${missing[*]}" >&2
  die "if you have them from elsewhere, set CIRNO_NO_INSTALL=1"
}

# The machine's apt may list no source packages, so this one has lists and settings of its own.
apt_source() {
  local package=$1 folder=$2 own=$2.apt list
  [[ ! -d $folder ]] || return 0
  rm -rf "$own"
  mkdir -p "$own"/{sources,lists/partial,cache,download} || return
  for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
    [[ -r $list ]] || continue
    sed -E '/^\s*deb-src\s/d; s/^\s*deb\s/deb-src /; s/^Types:.*/Types: deb-src/' "$list" \
      >"$own/sources/${list##*/}"
  done
  cat >"$own/apt.conf" <<END
Dir::Etc::SourceList "/dev/null";
Dir::Etc::SourceParts "$own/sources";
Dir::State::Lists "$own/lists";
Dir::Cache "$own/cache";
#clear APT::Update;
END
  cd "$own/download" || return
  # As in apt_install, one unreachable source does no harm.
  apt-get -q -c "$own/apt.conf" update || true
  apt-get -q -c "$own/apt.conf" source --only-source "$package" && mv "$package"-*/ "$folder" &&
    rm -rf "$own"
}

# fetch_source PACKAGE: unpacks a Debian source package as build/sources/PACKAGE, once.
fetch_source() {
  local folder=$root/build/sources/$1
  [[ ! -d $folder ]] || return 0
  if [[ -z ${CIRNO_NO_INSTALL:-} ]] && command -v apt-get >/dev/null; then
    say "fetching the source of $1"
    mkdir -p "$root/build/sources"
    with_lock "$root/build/sources" apt_source "$1" "$folder" && return 0
  fi
  die "the source of $1 was not fetched; unpack it as $folder"
}

install_program_packages() {
  install_packages g++ cmake ninja-build libcli11-dev libfmt-dev libutfcpp-dev nlohmann-json3-dev \
    libminizip-dev libseccomp-dev libyaml-dev zlib1g-dev bubblewrap
}

install_windows_packages() {
  install_packages g++-mingw-w64-x86-64-posix cmake ninja-build libcli11-dev libfmt-dev libutfcpp-dev \
    nlohmann-json3-dev libz-mingw-w64-dev libminizip-dev libyaml-dev dpkg-dev
  fetch_source libyaml
  fetch_source minizip
}

install_windows_test_packages() { install_packages googletest lld patch; }

install_test_packages() {
  install_packages libgtest-dev libgmock-dev librapidcheck-dev patch python3 unzip
}

install_sanitizer_packages() {
  install_program_packages
  install_test_packages
  install_packages clang libclang-rt-dev lld
}

configure_and_build() {
  local preset=$1 folder=$root/build/$1 option
  shift
  cd "$root" || return
  # CMake refuses the cache of a checkout that has been moved or copied.
  if [[ ! -f $folder/build.ninja ]] ||
    ! grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt"; then
    rm -rf "$folder/CMakeCache.txt" "$folder/CMakeFiles" "$folder/build.ninja"
    cmake --preset "$preset" || return
  fi
  for option in "${build_options[@]}"; do
    grep -qxF "$option:BOOL=ON" "$folder/CMakeCache.txt" || cmake "-D$option=ON" "$folder" || return
  done
  [[ $(ninja -C "$folder" -n "$@" 2>&1) == *'no work to do'* ]] ||
    cmake --build "$folder" --target "${@:-all}"
}

# build PRESET [TARGET...]: brings build/PRESET up to date, silently if it already is.
build() {
  mkdir -p "$root/build/$1" || die "cannot make the build folder"
  with_lock "$root/build/$1" configure_and_build "$@" && return 0
  if ((${#uninstalled_packages[@]} > 0)); then
    say "the build needs these Debian packages, or their equals: ${uninstalled_packages[*]}"
  fi
  die "the build failed"
}

# run_tests PRESET [CTEST-OPTION...]
run_tests() {
  ctest --test-dir "$root/build/$1" --parallel "$(nproc)" --output-on-failure --no-tests=error "${@:2}"
}

seconds_for() {
  local start=$EPOCHREALTIME
  "$@" >/dev/null
  awk "BEGIN { print $EPOCHREALTIME - $start }"
}

# The headless shell opens no window around a page, which saves a second in each test.
find_chromium() {
  local names=(chromium-headless-shell chromium)
  if [[ -n ${CHROMIUM:-} ]]; then
    names=("$CHROMIUM")
  elif ! command -v "${names[@]}" >/dev/null; then
    install_packages "${names[0]}"
  fi
  CHROMIUM=$(command -v "${names[@]}" | sed -n 1p) || die "cannot find Chromium; set CHROMIUM"
  export CHROMIUM
}
