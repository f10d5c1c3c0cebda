# A user's project, which knows the library only as an installed package.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES C CXX)

find_package(rocsparse 3.2 REQUIRED)
add_executable(consumer ../../samples/csrsv.c)
target_link_libraries(consumer PRIVATE roc::rocsparse hip::host)

find_package(hip REQUIRED)
find_package(rocblas-trmv REQUIRED)
add_executable(dense-consumer ../../samples/trmv.c)
target_link_libraries(dense-consumer PRIVATE roc::rocblas-trmv)
