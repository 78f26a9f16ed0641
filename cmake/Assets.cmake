# The game finds its assets from its own executable: beside it in a build folder, in ../share once installed.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/assets SYMBOLIC)

install(TARGETS sundrift DESTINATION bin)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/assets DESTINATION share/sundrift)
