cmake_minimum_required(VERSION 3.22)
project(Sundrift VERSION 1.0.0 DESCRIPTION "A pseudo-3D arcade road racer" LANGUAGES CXX)

option(SUNDRIFT_WERROR "Treat compiler warnings as errors" OFF)
option(SUNDRIFT_TESTS "Build the tests" ON)
option(SUNDRIFT_SANITIZE "Build with AddressSanitizer and UBSan, and under clang the fuzzer too" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON) # a library need not wait for those that it uses
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(cmake/Dependencies.cmake)
include(cmake/Modules.cmake)
include(cmake/Assets.cmake)
include(cmake/Landscapes.cmake)
include(cmake/Scores.cmake)

sundrift_module(core PUBLIC sundrift_basics PRIVATE tomlplusplus::tomlplusplus utf8::cpp)
sundrift_module(track PUBLIC sundrift::core)
sundrift_module(roadworks PUBLIC sundrift::track PRIVATE EXPAT::EXPAT nlohmann_json::nlohmann_json)
sundrift_module(editor EFFORT light PUBLIC sundrift::track)
sundrift_module(sim PUBLIC sundrift::track)
sundrift_module(ai PUBLIC sundrift::sim)
sundrift_module(replay PUBLIC sundrift::sim PRIVATE ZLIB::ZLIB)
sundrift_module(render PUBLIC sundrift::track)
sundrift_module(raster EFFORT full PUBLIC sundrift::render PRIVATE hwy::hwy)
sundrift_module(input EFFORT light PUBLIC sundrift::core)
sundrift_module(audio PUBLIC sundrift::core)
sundrift_module(game
    EFFORT light
    PRELUDE src/game/screen.hpp
    PUBLIC sundrift::ai sundrift::replay sundrift::raster sundrift::input sundrift::audio sundrift::roadworks sundrift::editor)
sundrift_module(platform
    PUBLIC sundrift::render sundrift::input sundrift::audio
    PRIVATE SDL2::SDL2 SDL2_image::SDL2_image SDL2_mixer::SDL2_mixer PkgConfig::webp ZLIB::ZLIB)
sundrift_module(app
    PROGRAM sundrift
    EFFORT light
    PRELUDE src/app/commands.hpp
    PUBLIC sundrift::game sundrift::platform
    PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
sundrift_module(bake
    PROGRAM sundrift-bake
    PUBLIC sundrift::core
    PRIVATE SDL2::SDL2 SDL2_image::SDL2_image PkgConfig::sndfile PkgConfig::webp)
sundrift_list_assets()
sundrift_list_landscapes()
sundrift_list_scores()

# The benchmark's unit is a fill of the frame, which must be as quick as the compiler can make it.
set_source_files_properties(src/app/bench.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O3> SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(src/app/command_line.cpp PROPERTIES COMPILE_DEFINITIONS SUNDRIFT_VERSION="${PROJECT_VERSION}")

include(cmake/Sanitizers.cmake)
include(cmake/Packaging.cmake)

if(SUNDRIFT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
