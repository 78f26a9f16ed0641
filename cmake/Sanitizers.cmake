# With SUNDRIFT_SANITIZE, any bad use of memory or undefined behaviour stops the program with a report.
if(SUNDRIFT_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow)
    target_compile_options(sundrift_basics INTERFACE ${sanitizers} -fno-sanitize-recover=all -fno-omit-frame-pointer -g1)
    target_compile_definitions(sundrift_basics INTERFACE _GLIBCXX_ASSERTIONS)
    target_link_options(sundrift_basics INTERFACE ${sanitizers})
endif()

if(SUNDRIFT_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    set(SUNDRIFT_FUZZING ON)
    # libFuzzer sees which paths an input takes through the modules that read files. It is not shown every
    # comparison, which would slow the same build's races several times over.
    foreach(module core track roadworks replay game)
        target_compile_options(sundrift_${module} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
    endforeach()
endif()
