# On the platforms without the real HIP, find_package(hip) gives this project's hip::host.
include(${CMAKE_CURRENT_LIST_DIR}/../rocsparse/rocsparse-config.cmake)
