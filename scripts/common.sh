# shellcheck shell=bash
# What the scripts share. It is sourced, and leaves the working folder alone.
# SUNDRIFT_BUILD_DIR moves the build folder; SUNDRIFT_WERROR=ON makes warnings errors.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
build=${SUNDRIFT_BUILD_DIR:-$root/build}
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}

# A requirement is a Debian package, then the command or pkg-config file that shows it is there, or "-" for none.
game_requirements=(
    g++:c++ make:make cmake:cmake pkg-config:pkg-config
    libsdl2-dev:sdl2.pc libsdl2-image-dev:SDL2_image.pc libsdl2-mixer-dev:SDL2_mixer.pc
    libglm-dev:glm.pc libfmt-dev:fmt.pc libtomlplusplus-dev:tomlplusplus.pc libhwy-dev:libhwy.pc zlib1g-dev:zlib.pc
    libcli11-dev:CLI11.pc nlohmann-json3-dev:nlohmann_json.pc libsndfile1-dev:sndfile.pc libwebp-dev:libwebp.pc
    libexpat1-dev:expat.pc libutfcpp-dev:utf8cpp.pc
)
test_requirement=catch2:catch2.pc

have() {
    local package=${1%:*} sign=${1#*:}
    case $sign in
    *.pc) pkg-config --exists "${sign%.pc}" 2>/dev/null ;;
    *) command -v "$sign" >/dev/null ;;
    esac || [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]]
}

# Installs whichever of the given requirements are missing. Without apt it names them and carries on, since
# a package may be there under a name that `have` does not know.
require() {
    local requirement missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get)
    for requirement in "$@"; do
        have "$requirement" || missing+=("${requirement%:*}")
    done
    ((${#missing[@]} > 0)) || return 0

    if ! command -v apt-get >/dev/null; then
        echo "Please install your system's equivalents of these Debian packages: ${missing[*]}"
        return 0
    fi
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Please run as root: apt-get install ${missing[*]}"
            return 1
        fi
        apt=(sudo "${apt[@]}")
    fi
    echo "Installing ${missing[*]}"
    # One broken source fails the update, though the lists that matter may be fine.
    "${apt[@]}" update -qq || true
    "${apt[@]}" install -y -qq --no-install-recommends "${missing[@]}"
} >&2

# configure FOLDER [CMAKE OPTION...]
configure() {
    local folder=$1
    shift
    if [[ ! -e $folder/CMakeCache.txt && -z ${CMAKE_GENERATOR:-} ]] && command -v ninja >/dev/null; then
        set -- -G Ninja "$@"
    fi
    if [[ -n ${SUNDRIFT_WERROR:-} ]]; then
        set -- "-DSUNDRIFT_WERROR=$SUNDRIFT_WERROR" "$@"
    fi
    cmake -S "$root" -B "$folder" --log-level=WARNING "$@"
} >&2

# compile FOLDER [TARGET]
compile() {
    cmake --build "$1" --parallel "$jobs" --target "${2:-all}"
} >&2

prepare_game() {
    require "${game_requirements[@]}"
    # The game needs no Catch2. Where it is installed the tests stay on, for whoever builds here next.
    local tests=OFF
    if have "$test_requirement"; then
        tests=ON
    fi
    configure "$build" "-DSUNDRIFT_TESTS=$tests"
}

prepare_tests() {
    require "${game_requirements[@]}" "$test_requirement"
    configure "$build" -DSUNDRIFT_TESTS=ON
}

# Sets `sanitized` to a folder that builds with clang, AddressSanitizer and UBSan.
prepare_sanitized() {
    sanitized=$build/sanitized
    require "${game_requirements[@]}" "$test_requirement" clang-16:clang++-16 libclang-rt-16-dev:- llvm-16:llvm-symbolizer-16
    configure "$sanitized" -DCMAKE_CXX_COMPILER=clang++-16 -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS=-O1 -DSUNDRIFT_SANITIZE=ON
    export UBSAN_OPTIONS=print_stacktrace=1 LSAN_OPTIONS="suppressions='$root/tests/leaks.supp':print_suppressions=0"
}
