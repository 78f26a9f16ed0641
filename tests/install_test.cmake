# Installs the build in BUILD, moves the prefix, and runs the game by a symbolic link from a third folder.
set(scratch ${BUILD}/install-test)
file(REMOVE_RECURSE ${scratch})
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix ${scratch}/first OUTPUT_QUIET
    COMMAND_ERROR_IS_FATAL ANY)
file(RENAME ${scratch}/first ${scratch}/moved)
file(MAKE_DIRECTORY ${scratch}/links ${scratch}/elsewhere)
file(CREATE_LINK ${scratch}/moved/bin/sundrift ${scratch}/links/sundrift SYMBOLIC)
execute_process(COMMAND ${scratch}/links/sundrift shot --size 64x36 --out shot.png
    WORKING_DIRECTORY ${scratch}/elsewhere COMMAND_ERROR_IS_FATAL ANY)
if(NOT EXISTS ${scratch}/elsewhere/shot.png)
    message(FATAL_ERROR "The installed game saved no picture")
endif()
file(REMOVE_RECURSE ${scratch})
