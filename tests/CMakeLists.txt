find_package(Catch2 REQUIRED)
include(Catch)

# Makes the program test-<module> from everything in tests/<module>/. Further arguments are libraries.
function(sundrift_tests module)
    file(GLOB sources CONFIGURE_DEPENDS ${module}/*.cpp)
    add_executable(test-${module} ${sources})
    target_include_directories(test-${module} PRIVATE . ${PROJECT_SOURCE_DIR}/src/${module})
    target_compile_definitions(test-${module} PRIVATE SUNDRIFT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    # Tests spend their time in the libraries; optimising the assertions only slows the build.
    target_compile_options(test-${module} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
    target_link_libraries(test-${module} PRIVATE sundrift::${module} Catch2::Catch2WithMain ${ARGN})
    sundrift_warnings(test-${module})
    catch_discover_tests(test-${module} TEST_PREFIX "${module}: ")
endfunction()

sundrift_tests(core)
sundrift_tests(track)
sundrift_tests(sim)
sundrift_tests(ai)
sundrift_tests(replay sundrift::ai)
sundrift_tests(render sundrift::raster sundrift::platform)
sundrift_tests(raster)
sundrift_tests(input)
sundrift_tests(audio)
sundrift_tests(game sundrift::platform SDL2::SDL2)
sundrift_tests(platform sundrift::raster SDL2::SDL2)
sundrift_tests(app nlohmann_json::nlohmann_json)
sundrift_tests(bake)

if(UNIX)
    add_test(NAME "install: the game finds its assets once moved, and through a link"
        COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/install_test.cmake)
endif()
