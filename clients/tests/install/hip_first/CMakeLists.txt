# A user's project that finds HIP before the library, as AMD's examples do.
cmake_minimum_required(VERSION 3.25)
project(hip_first LANGUAGES C CXX)

find_package(hip 6.0 REQUIRED)
find_package(rocsparse REQUIRED)
add_executable(consumer ../rocm_habits.cpp)
target_link_libraries(consumer PRIVATE roc::rocsparse hip::host)
