# What cpack makes of an installation: a tarball and a Debian package, named by platform.

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_NAME rocsparse-${ROCSPARSE_PLATFORM})
set(CPACK_PACKAGE_FILE_NAME ${CPACK_PACKAGE_NAME}-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR})
list(JOIN architectures ", " architecture_names)
set(CPACK_PACKAGE_DESCRIPTION
    "The C API of rocSPARSE, for ${ROCSPARSE_PLATFORM} (${architecture_names}): libraries and headers.")
set(CPACK_PACKAGE_CONTACT "The authors of rocsparse" CACHE STRING "The maintainer of the .deb")
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_IGNORE_FILES [[/\.git/]] ${PROJECT_SOURCE_DIR}/build/ ${PROJECT_BINARY_DIR}/)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "${debian_depends}")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "${debian_recommends}")

# These have headers or a library of the same names.
set(rivals rocsparse-amd rocsparse-host rocsparse-nvidia librocsparse-dev librocsparse1)
list(REMOVE_ITEM rivals ${CPACK_PACKAGE_NAME})
list(JOIN rivals ", " CPACK_DEBIAN_PACKAGE_CONFLICTS)

file(WRITE ${PROJECT_BINARY_DIR}/triggers "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

include(CPack)
