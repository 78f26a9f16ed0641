# What all code is compiled with. A fused multiply-add rounds differently, and races must come out the same on every machine.
add_library(sundrift_basics INTERFACE)
target_link_libraries(sundrift_basics INTERFACE glm::glm fmt::fmt Threads::Threads)
target_compile_options(sundrift_basics INTERFACE
    $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off> $<$<CXX_COMPILER_ID:MSVC>:/utf-8>)

function(sundrift_warnings target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 $<$<BOOL:${SUNDRIFT_WERROR}>:/WX>)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wfloat-conversion -Wold-style-cast
            -Wno-missing-field-initializers # designated initialisers leave defaults alone on purpose
            $<$<BOOL:${SUNDRIFT_WERROR}>:-Werror>)
    endif()
endfunction()

# How hard the optimiser works on a target:
#   usual  as the build type says
#   full   in every build type, since pixel loops are unplayable without it
#   light  for code that only directs the work of others, where more would slow the build and speed up nothing
#   none   for tests, which spend their time in the libraries
function(sundrift_effort target effort)
    set(usual "")
    set(full -O3)
    set(light $<$<CONFIG:Release>:-O1>)
    set(none -O0)
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:${${effort}}>)
endfunction()

# Parsing these headers would be half the work of the build. The linter goes without, and so finds a missing include.
set(SUNDRIFT_PRELUDE
    <algorithm> <array> <chrono> <cmath> <filesystem> <functional> <map> <memory> <optional> <span> <string>
    <variant> <vector> <fmt/format.h> <glm/glm.hpp>)

# sundrift_precompile(TARGET EFFORT [HEADER...])
# Parses the prelude once for all the targets of one effort.
function(sundrift_precompile target effort)
    set(owner prelude_${effort})
    if(NOT TARGET ${owner})
        file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/prelude.cpp CONTENT "")
        add_library(${owner} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/generated/prelude.cpp)
        target_link_libraries(${owner} PRIVATE sundrift_basics)
        sundrift_warnings(${owner})
        sundrift_effort(${owner} ${effort})
        target_precompile_headers(${owner} PRIVATE ${SUNDRIFT_PRELUDE} ${ARGN})
    endif()
    target_precompile_headers(${target} REUSE_FROM ${owner})
endfunction()

# Makes the library sundrift::<name> from everything in src/<name>/.
# With PROGRAM, src/<name>/main.cpp becomes an executable of that name.
# PRELUDE lists heavy headers that most of the module includes, to be parsed once with the common ones.
function(sundrift_module name)
    cmake_parse_arguments(ARG "" "PROGRAM;EFFORT" "PUBLIC;PRIVATE;PRELUDE" ${ARGN})
    if(NOT ARG_EFFORT)
        set(ARG_EFFORT usual)
    endif()
    set(folder ${PROJECT_SOURCE_DIR}/src/${name})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(REMOVE_ITEM sources ${folder}/main.cpp)

    add_library(sundrift_${name} STATIC ${sources})
    add_library(sundrift::${name} ALIAS sundrift_${name})
    target_include_directories(sundrift_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE ${folder})
    target_link_libraries(sundrift_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    sundrift_warnings(sundrift_${name})
    sundrift_effort(sundrift_${name} ${ARG_EFFORT})
    if(ARG_PRELUDE)
        target_precompile_headers(sundrift_${name} PRIVATE ${SUNDRIFT_PRELUDE} ${ARG_PRELUDE})
    else()
        sundrift_precompile(sundrift_${name} ${ARG_EFFORT})
    endif()

    if(ARG_PROGRAM)
        add_executable(${ARG_PROGRAM} ${folder}/main.cpp)
        target_link_libraries(${ARG_PROGRAM} PRIVATE sundrift::${name})
        sundrift_warnings(${ARG_PROGRAM})
    endif()
endfunction()
