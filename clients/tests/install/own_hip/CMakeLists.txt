# A user's project that has hip/ headers and a target hip::host of its own.
cmake_minimum_required(VERSION 3.25)
project(own_hip LANGUAGES C CXX)

find_package(rocsparse REQUIRED COMPONENTS nohip)
add_library(hip::host INTERFACE IMPORTED)
target_include_directories(hip::host INTERFACE ${own_headers})

add_executable(consumer ../../../samples/csrsv.c)
target_link_libraries(consumer PRIVATE roc::rocsparse-nohip hip::host)
