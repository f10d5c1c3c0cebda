# The installed CMake packages and pkg-config files. All find the libraries relative to themselves.

include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/rocsparse)
configure_file(cmake/rocsparse-config.cmake.in rocsparse-config.cmake @ONLY)
write_basic_package_version_file(rocsparse-config-version.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT rocsparse-targets NAMESPACE roc:: DESTINATION ${package_dir})
install(FILES
    ${PROJECT_BINARY_DIR}/rocsparse-config.cmake
    ${PROJECT_BINARY_DIR}/rocsparse-config-version.cmake
    DESTINATION ${package_dir})
install(FILES cmake/rocblas-trmv-config.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/rocblas-trmv)

if(NOT ROCSPARSE_PLATFORM STREQUAL "amd")
    # The folder's name keeps these files apart from those of a real HIP in the same prefix.
    write_basic_package_version_file(hip-config-version.cmake
        VERSION 6.2.0 COMPATIBILITY AnyNewerVersion)
    install(FILES cmake/hip-config.cmake ${PROJECT_BINARY_DIR}/hip-config-version.cmake
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/hip-rocsparse)
    set(hip_flags [[ -I${includedir}/rocsparse/compat]])
endif()

file(RELATIVE_PATH pc_to_include
    ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
function(rocsparse_install_pc name library description include_flags)
    configure_file(cmake/library.pc.in ${name}.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()
rocsparse_install_pc(rocsparse rocsparse "${PROJECT_DESCRIPTION}" "-I\${includedir}${hip_flags}")
rocsparse_install_pc(rocsparse-nohip rocsparse "${PROJECT_DESCRIPTION}, without hip/ headers"
    "-I\${includedir}")
rocsparse_install_pc(rocblas-trmv rocblas-trmv "Dense triangular products on GPUs"
    "-I\${includedir}/rocblas-trmv -I\${includedir}${hip_flags}")

install(FILES LICENSE.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/rocsparse)
