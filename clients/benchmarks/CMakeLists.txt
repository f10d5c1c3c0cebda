find_package(CLI11 CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)

add_executable(rocsparse-bench)
rocsparse_add_sources(rocsparse-bench FOLDERS . routines)
target_link_libraries(rocsparse-bench PRIVATE
    rocsparse-clients roc::rocblas-trmv CLI11::CLI11 nlohmann_json::nlohmann_json)

if(ROCSPARSE_PLATFORM STREQUAL "nvidia")
    rocsparse_add_sources(rocsparse-bench FOLDERS peer)
    target_compile_definitions(rocsparse-bench PRIVATE ROCSPARSE_BENCH_PEER)
    target_link_libraries(rocsparse-bench PRIVATE CUDA::cusparse CUDA::cublas)
endif()

install(TARGETS rocsparse-bench)
