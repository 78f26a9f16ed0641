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

# Parsing these would be half the work of the build. The linter goes without, and so finds a missing include.
function(sundrift_precompile target)
    target_precompile_headers(${target} PRIVATE
        <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <optional> <span> <string> <vector>
        <fmt/format.h> <glm/glm.hpp> ${ARGN})
endfunction()

# Makes the library sundrift::<name> from everything in src/<name>/.
# With PROGRAM, src/<name>/main.cpp becomes an executable of that name.
function(sundrift_module name)
    cmake_parse_arguments(ARG "" "PROGRAM" "PUBLIC;PRIVATE" ${ARGN})
    set(folder ${PROJECT_SOURCE_DIR}/src/${name})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(REMOVE_ITEM sources ${folder}/main.cpp)

    add_library(sundrift_${name} STATIC ${sources})
    add_library(sundrift::${name} ALIAS sundrift_${name})
    target_include_directories(sundrift_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE ${folder})
    target_link_libraries(sundrift_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    sundrift_warnings(sundrift_${name})
    sundrift_precompile(sundrift_${name})

    if(ARG_PROGRAM)
        add_executable(${ARG_PROGRAM} ${folder}/main.cpp)
        target_link_libraries(${ARG_PROGRAM} PRIVATE sundrift::${name})
        sundrift_warnings(${ARG_PROGRAM})
    endif()
endfunction()
