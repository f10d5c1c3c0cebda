if(PROJECT_IS_TOP_LEVEL AND NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
    set(CMAKE_CUDA_ARCHITECTURES 90 CACHE STRING "The NVIDIA architectures to compile for")
endif()
set(CMAKE_CUDA_RUNTIME_LIBRARY Shared)

# Finding the toolkit first also finds an nvcc that is not on the PATH.
enable_language(C CXX)
find_package(CUDAToolkit REQUIRED)
if(NOT CMAKE_CUDA_COMPILER)
    set(CMAKE_CUDA_COMPILER ${CUDAToolkit_NVCC_EXECUTABLE})
endif()
enable_language(CUDA)
# CMake knows this flag only from 3.25.2 on.
set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20)

target_link_libraries(rocsparse-hip INTERFACE CUDA::cudart)

# Copied to another machine, the programs find CUDA in its usual place.
set(runtime_rpath ${CUDAToolkit_LIBRARY_DIR} /usr/local/cuda/lib64)

set(hip_source_language CUDA)
set(hip_source_options --extended-lambda --expt-relaxed-constexpr)
set(package_dependency CUDAToolkit)
list(JOIN CUDAToolkit_INCLUDE_DIRS " -isystem " pc_cflags)
set(pc_cflags "-isystem ${pc_cflags}")
set(pc_libs "-L${CUDAToolkit_LIBRARY_DIR} -Wl,-rpath,${CUDAToolkit_LIBRARY_DIR} -lcudart")

# CUDA is often installed without apt, so the .deb cannot insist on NVIDIA's package.
set(debian_depends "")
set(debian_recommends cuda-toolkit-${CUDAToolkit_VERSION_MAJOR})
