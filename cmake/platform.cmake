# Chooses the platform and includes its file, which enables the compilers and defines:
#   runtime_target         the library that serves HIP's calls
#   runtime_rpath          where programs find that library, unless the project builds it
#   architectures          the GPUs that the kernels are compiled for
#   hip_source_language    the language of .hip files, and hip_source_options their flags
#   package_dependency     what the installed CMake package has to find
#   pc_cflags, pc_libs     what rocsparse.pc adds for the runtime
#   debian_depends         what the .deb needs beyond the libraries it links, and debian_recommends

if(NOT ROCSPARSE_PLATFORM)
    execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/detect-platform
        OUTPUT_VARIABLE ROCSPARSE_PLATFORM OUTPUT_STRIP_TRAILING_WHITESPACE
        COMMAND_ERROR_IS_FATAL ANY)
endif()
set(ROCSPARSE_PLATFORM ${ROCSPARSE_PLATFORM} CACHE STRING "amd, nvidia or host")
set_property(CACHE ROCSPARSE_PLATFORM PROPERTY STRINGS amd nvidia host)

if(NOT ROCSPARSE_PLATFORM MATCHES "^(amd|nvidia|host)$")
    message(FATAL_ERROR "ROCSPARSE_PLATFORM is '${ROCSPARSE_PLATFORM}', not amd, nvidia or host")
endif()
if(ROCSPARSE_SANITIZE AND NOT ROCSPARSE_PLATFORM STREQUAL "host")
    message(FATAL_ERROR "ROCSPARSE_SANITIZE needs ROCSPARSE_PLATFORM=host")
endif()
message(STATUS "rocsparse platform: ${ROCSPARSE_PLATFORM}")

include(${CMAKE_CURRENT_LIST_DIR}/architectures.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/platform-${ROCSPARSE_PLATFORM}.cmake)
message(STATUS "rocsparse architectures: ${architectures}")
