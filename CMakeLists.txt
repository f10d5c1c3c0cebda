cmake_minimum_required(VERSION 3.25)

# The version is that of the interface, as in rocsparse-version.h.
project(rocsparse VERSION 3.2.0 DESCRIPTION "Sparse linear algebra on GPUs" LANGUAGES NONE)

option(ROCSPARSE_ANY_GPU "Build for many GPU architectures, not only for the cards present" OFF)
option(ROCSPARSE_BUILD_BENCHMARKS "Build rocsparse-bench" ${PROJECT_IS_TOP_LEVEL})
option(ROCSPARSE_BUILD_PYTHON "Build the module of the Python package; pip sets it" OFF)
option(ROCSPARSE_BUILD_SAMPLES "Build the samples" ${PROJECT_IS_TOP_LEVEL})
option(ROCSPARSE_BUILD_TESTS "Build rocsparse-test" ${PROJECT_IS_TOP_LEVEL})
option(ROCSPARSE_SANITIZE "Build with AddressSanitizer and UBSan (platform host)" OFF)
option(ROCSPARSE_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()

include(cmake/platform.cmake)
if(PROJECT_IS_TOP_LEVEL)
    include(CheckLanguage)
    check_language(Fortran)
endif()
if(CMAKE_Fortran_COMPILER)
    enable_language(Fortran)
endif()
include(GNUInstallDirs)
include(cmake/settings.cmake)
include(cmake/sources.cmake)

if(ROCSPARSE_BUILD_TESTS)
    enable_testing()
endif()

add_subdirectory(library)
add_subdirectory(clients)
include(cmake/package.cmake)

# A project that embeds this one keeps CPack and the name `docs` for itself.
if(PROJECT_IS_TOP_LEVEL)
    include(cmake/archives.cmake)
    add_custom_target(docs
        COMMAND ${CMAKE_COMMAND} -E env
            ROCSPARSE_VERSION=${PROJECT_VERSION} ROCSPARSE_DOCS_DIR=${PROJECT_BINARY_DIR}/docs
            doxygen docs/reference/Doxyfile
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        COMMENT "Writing the reference to ${PROJECT_BINARY_DIR}/docs/html"
        VERBATIM)
endif()
