find_package(CLI11 CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)

add_executable(rocsparse-bench)
target_link_libraries(rocsparse-bench PRIVATE
    rocsparse-clients roc::rocblas-trmv CLI11::CLI11 nlohmann_json::nlohmann_json)

# Each folder named peer holds calls of NVIDIA's libraries.
if(ROCSPARSE_PLATFORM STREQUAL "nvidia")
    rocsparse_add_sources(rocsparse-bench TREES .)
    target_link_libraries(rocsparse-bench PRIVATE CUDA::cusparse CUDA::cublas)
else()
    rocsparse_add_sources(rocsparse-bench TREES . EXCEPT peer)
endif()

# Nearly every file starts with this header.
target_precompile_headers(rocsparse-bench PRIVATE
    $<$<COMPILE_LANGUAGE:CXX>:${CMAKE_CURRENT_SOURCE_DIR}/core/routine.hpp>)

# These never loop over a matrix, and would take longer to optimise than they will ever run. Only GCC
# shares a precompiled header between levels of optimisation.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    file(GLOB light_work driver/*.cpp core/flag*.cpp core/measure.cpp core/routine.cpp)
    set_source_files_properties(${light_work} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Og>)
endif()

install(TARGETS rocsparse-bench)
