set(CMAKE_CUDA_RUNTIME_LIBRARY Shared)

# Finding the toolkit first also finds an nvcc that is not on the PATH.
enable_language(C CXX)
find_package(CUDAToolkit REQUIRED)
if(CUDAToolkit_VERSION VERSION_LESS 12.4)
    message(FATAL_ERROR "Platform nvidia needs CUDA 12.4 or later, "
        "but ${CUDAToolkit_BIN_DIR} has ${CUDAToolkit_VERSION}. CUDAToolkit_ROOT names another.")
endif()
if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
    rocsparse_choose_nvidia_architectures(chosen ${CUDAToolkit_NVCC_EXECUTABLE})
    set(CMAKE_CUDA_ARCHITECTURES ${chosen} CACHE STRING "The NVIDIA architectures to compile for")
endif()
if(NOT CMAKE_CUDA_COMPILER)
    set(CMAKE_CUDA_COMPILER ${CUDAToolkit_NVCC_EXECUTABLE})
endif()
enable_language(CUDA)
# CMake knows this flag only from 3.25.2 on.
set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20)

set(runtime_target CUDA::cudart)

# Copied to another machine, the programs find CUDA in its usual place.
set(runtime_rpath ${CUDAToolkit_LIBRARY_DIR} /usr/local/cuda/lib64)

set(architectures ${CMAKE_CUDA_ARCHITECTURES})
set(hip_source_language CUDA)
set(hip_source_options --extended-lambda --expt-relaxed-constexpr)
set(package_dependency CUDAToolkit)
list(JOIN CUDAToolkit_INCLUDE_DIRS " -isystem " pc_cflags)
set(pc_cflags "-isystem ${pc_cflags}")
set(cuda_libs "-L${CUDAToolkit_LIBRARY_DIR} -Wl,-rpath,${CUDAToolkit_LIBRARY_DIR} -lcudart")
set(pc_libs "-lrocsparse-hip-symbols ${cuda_libs}")

# CUDA is often installed without apt, so the .deb cannot insist on NVIDIA's package.
set(debian_depends "")
set(debian_recommends cuda-toolkit-${CUDAToolkit_VERSION_MAJOR})
