set(GPU_TARGETS "gfx90a;gfx1030" CACHE STRING "The AMD architectures to compile for")
list(TRANSFORM GPU_TARGETS PREPEND --offload-arch= OUTPUT_VARIABLE offload_options)

if(NOT CMAKE_CXX_COMPILER)
    find_program(CMAKE_CXX_COMPILER hipcc PATHS ENV ROCM_PATH /opt/rocm PATH_SUFFIXES bin REQUIRED)
endif()
enable_language(C CXX)
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    message(FATAL_ERROR "Platform amd needs CMAKE_CXX_COMPILER=hipcc, not ${CMAKE_CXX_COMPILER}")
endif()

find_package(hip CONFIG REQUIRED PATHS ENV ROCM_PATH /opt/rocm)
find_package(rocprim CONFIG REQUIRED PATHS ENV ROCM_PATH /opt/rocm)
target_link_libraries(rocsparse-hip INTERFACE hip::host)

# Left alone, hipcc compiles every .cpp file once more for each GPU, and looks for a GPU to target.
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:SHELL:-x c++;${offload_options}>")
add_link_options("$<$<LINK_LANGUAGE:CXX>:${offload_options}>")

get_target_property(hip_library hip::amdhip64 LOCATION)
cmake_path(GET hip_library PARENT_PATH runtime_rpath)

set(hip_source_language CXX)
set(hip_source_options -x hip)
set(package_dependency hip)
set(pc_cflags "-D__HIP_PLATFORM_AMD__ -I${hip_INCLUDE_DIR}")
set(pc_libs "-L${runtime_rpath} -lamdhip64")

# Debian's name for HIP's headers, or ROCm's. HIP's CMake package also wants the compiler.
set(debian_depends "libamdhip64-dev | hip-dev")
set(debian_recommends hipcc)
