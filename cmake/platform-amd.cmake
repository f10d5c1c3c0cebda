set(rocm_roots ${ROCM_PATH} $ENV{ROCM_PATH})
if(NOT CMAKE_CXX_COMPILER)
    find_program(CMAKE_CXX_COMPILER hipcc
        HINTS ${rocm_roots} PATHS /opt/rocm PATH_SUFFIXES bin REQUIRED)
endif()
enable_language(C CXX)
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    message(FATAL_ERROR "Platform amd needs CMAKE_CXX_COMPILER=hipcc, not ${CMAKE_CXX_COMPILER}")
endif()

# AMDGPU_TARGETS is the name that ROCm had for GPU_TARGETS.
if(NOT GPU_TARGETS)
    set(chosen ${AMDGPU_TARGETS})
    if(NOT chosen)
        rocsparse_choose_amd_architectures(chosen ${CMAKE_CXX_COMPILER})
    endif()
    set(GPU_TARGETS ${chosen} CACHE STRING "The AMD architectures to compile for" FORCE)
endif()
list(TRANSFORM GPU_TARGETS PREPEND --offload-arch= OUTPUT_VARIABLE offload_options)

find_package(hip CONFIG REQUIRED HINTS ${rocm_roots} PATHS /opt/rocm)
find_package(rocprim CONFIG REQUIRED HINTS ${rocm_roots} PATHS /opt/rocm)
set(runtime_target hip::host)

# Left alone, hipcc compiles every .cpp file once more for each GPU, and looks for a GPU to target.
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:SHELL:-x c++;${offload_options}>")
add_link_options("$<$<LINK_LANGUAGE:CXX>:${offload_options}>")

get_target_property(hip_library hip::amdhip64 LOCATION)
cmake_path(GET hip_library PARENT_PATH runtime_rpath)

set(architectures ${GPU_TARGETS})
set(hip_source_language CXX)
set(hip_source_options -x hip)
set(package_dependency hip)
set(pc_cflags "-D__HIP_PLATFORM_AMD__ -I${hip_INCLUDE_DIR}")
set(pc_libs "-L${runtime_rpath} -lamdhip64")

# Debian's name for HIP's headers, or ROCm's. HIP's CMake package also wants the compiler.
set(debian_depends "libamdhip64-dev | hip-dev")
set(debian_recommends hipcc)
