# What `cmake --install` lays down, and the .deb and the archive that CPack makes of it.
include(GNUInstallDirs)
set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(made ${PROJECT_BINARY_DIR}/packaging)
set(data ${CMAKE_INSTALL_DATADIR})

# The game finds its assets from its own executable: beside it in a build folder, in ../share once installed.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/assets RESULT link_failure SYMBOLIC)
get_property(many_configurations GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
if(link_failure OR many_configurations)
    add_custom_command(TARGET sundrift POST_BUILD
        COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/assets $<TARGET_FILE_DIR:sundrift>/assets)
endif()
set(CMAKE_SKIP_INSTALL_ALL_DEPENDENCY ON) # or a package would wait for the baker and the tests
install(TARGETS sundrift)
cmake_path(SET beside_the_programs NORMALIZE ${CMAKE_INSTALL_BINDIR}/../share/sundrift)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/assets DESTINATION ${beside_the_programs} PATTERN baked.toml EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${data}/doc/sundrift)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${data}/doc/sundrift)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${data}/doc/sundrift RENAME copyright)

if(WIN32)
    target_sources(sundrift PRIVATE ${packaging}/sundrift.manifest)
elseif(NOT APPLE)
    install(FILES ${packaging}/sundrift.desktop DESTINATION ${data}/applications)
    install(FILES ${packaging}/org.sundrift.Sundrift.metainfo.xml DESTINATION ${data}/metainfo)
    foreach(side 48 64 128 256)
        install(FILES ${PROJECT_SOURCE_DIR}/assets/icon/sundrift-${side}.png
            DESTINATION ${data}/icons/hicolor/${side}x${side}/apps RENAME sundrift.png)
    endforeach()
endif()

if(UNIX)
    configure_file(${packaging}/sundrift.6.in ${made}/sundrift.6 @ONLY)
    file(ARCHIVE_CREATE OUTPUT ${made}/sundrift.6.gz PATHS ${made}/sundrift.6 FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
    install(FILES ${made}/sundrift.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endif()

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_NAME sundrift)
set(CPACK_PACKAGE_VENDOR "The Sundrift contributors")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "pseudo-3D arcade road racer")
set(CPACK_PACKAGE_DESCRIPTION "\
Race the clock through fifteen landscapes, fight for three cups, chase
runaways or split the screen four ways. It has a track editor, imports real
roads from GPS files, and needs no graphics card.")
string(TOLOWER sundrift-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libgl1) # opened at run time, for the GPU back end
include(CPack)
