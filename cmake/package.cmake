# The installed CMake package and pkg-config file. Both find the library relative to themselves.

include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/rocsparse)
configure_file(cmake/rocsparse-config.cmake.in rocsparse-config.cmake @ONLY)
write_basic_package_version_file(rocsparse-config-version.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT rocsparse-targets NAMESPACE roc:: DESTINATION ${package_dir})
install(FILES
    ${PROJECT_BINARY_DIR}/rocsparse-config.cmake
    ${PROJECT_BINARY_DIR}/rocsparse-config-version.cmake
    DESTINATION ${package_dir})

file(RELATIVE_PATH pc_to_include
    ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
if(NOT ROCSPARSE_PLATFORM STREQUAL "amd")
    string(PREPEND pc_cflags "-I\${includedir}/rocsparse/compat ")
endif()
configure_file(cmake/rocsparse.pc.in rocsparse.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/rocsparse.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES LICENSE.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/rocsparse)
