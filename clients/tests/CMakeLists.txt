find_package(GTest CONFIG REQUIRED)

# Tests take longer to compile than to run, and with the sanitizers many times longer.
set(optimization $<IF:$<OR:$<CONFIG:Debug>,$<BOOL:${ROCSPARSE_SANITIZE}>>,-O0,-O1>)
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:${optimization}>)

# The tests in internal/ call the library's lower layers, which it does not export.
add_executable(rocsparse-test)
# Scripts compile the sources in these folders.
set(left_out amd nvidia install)
if(NOT ROCSPARSE_PLATFORM STREQUAL "host")
    list(APPEND left_out emulator host)
endif()
rocsparse_add_sources(rocsparse-test TREES . EXCEPT ${left_out})
rocsparse_precompile_headers(rocsparse-test span variant gtest/gtest.h)
target_link_libraries(rocsparse-test PRIVATE
    rocsparse-base rocsparse-clients roc::rocblas-trmv GTest::gmock)

if(ROCSPARSE_PLATFORM STREQUAL "host")
    target_compile_definitions(rocsparse-test PRIVATE ROCSPARSE_TEST_EMULATED)
    target_link_libraries(rocsparse-test PRIVATE ${CMAKE_DL_LIBS})
    set(kernel_log ${CMAKE_CURRENT_BINARY_DIR}/launched-kernels.txt)
    add_test(NAME forget-launched-kernels COMMAND ${CMAKE_COMMAND} -E rm -f ${kernel_log})
    set_tests_properties(forget-launched-kernels PROPERTIES FIXTURES_SETUP empty_log)
    foreach(width 32 64)
        # The sanitizers are slow, so under them each test runs at one width.
        set(shards 0 1 2 3)
        if(ROCSPARSE_SANITIZE AND width EQUAL 32)
            set(shards 0 2)
        elseif(ROCSPARSE_SANITIZE)
            set(shards 1 3)
        endif()
        foreach(shard IN LISTS shards)
            set(name rocsparse-test-wave${width}-${shard})
            set(environment ROCSPARSE_HOST_WAVEFRONT=${width} ROCSPARSE_HOST_KERNEL_LOG=${kernel_log}
                GTEST_SHARD_INDEX=${shard} GTEST_TOTAL_SHARDS=4)
            add_test(NAME ${name} COMMAND rocsparse-test --gtest_brief=1)
            set_tests_properties(${name} PROPERTIES
                ENVIRONMENT "${environment}" FIXTURES_REQUIRED empty_log FIXTURES_SETUP full_log)
        endforeach()
    endforeach()
    if(NOT ROCSPARSE_SANITIZE)
        add_test(NAME every-kernel-is-launched COMMAND ${PROJECT_SOURCE_DIR}/scripts/check-kernels
            ${kernel_log} $<TARGET_FILE:rocsparse> $<TARGET_FILE:rocblas-trmv>)
        set_tests_properties(every-kernel-is-launched PROPERTIES FIXTURES_REQUIRED full_log)
        add_test(NAME no-mmx-registers
            COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/emulator/no_mmx.sh $<TARGET_FILE:rocsparse>)
    endif()
else()
    add_test(NAME rocsparse-test COMMAND rocsparse-test --gtest_brief=1)
endif()

if(TARGET rocblas-trmv-fortran)
    add_executable(rocblas-fortran-test fortran/trmv_test.f90 fortran/device.c)
    target_link_libraries(rocblas-fortran-test PRIVATE rocblas-trmv-fortran roc::rocblas-trmv)
    set_target_properties(rocblas-fortran-test PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    add_test(NAME rocblas-fortran-test COMMAND rocblas-fortran-test)

    add_executable(rocsparse-fortran-test fortran/interface_test.f90)
    target_link_libraries(rocsparse-fortran-test PRIVATE rocsparse-fortran)
    set_target_properties(rocsparse-fortran-test PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    add_test(NAME rocsparse-fortran-test COMMAND rocsparse-fortran-test)
endif()

if(ROCSPARSE_BUILD_BENCHMARKS)
    add_test(NAME rocsparse-bench
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/bench/bench_test.sh $<TARGET_FILE:rocsparse-bench>)
endif()

# A program built without the sanitizers cannot load a library built with them, and the other scripts
# would only repeat themselves.
if(NOT ROCSPARSE_SANITIZE)
    add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/run.sh ${PROJECT_BINARY_DIR})
    add_test(NAME python COMMAND ${PROJECT_SOURCE_DIR}/clients/python/tests/run.sh
        ${PROJECT_BINARY_DIR} ${ROCSPARSE_PLATFORM})
    set_tests_properties(python PROPERTIES SKIP_RETURN_CODE 77)
    add_test(NAME interface COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/interface/run.sh)
    add_test(NAME architectures COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/architectures.sh)
    add_test(NAME selection
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/support/selection_test.sh $<TARGET_FILE:rocsparse-test>)
endif()
