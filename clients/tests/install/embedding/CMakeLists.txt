# A user's project in C, which fetches the library from `repository` at `revision`.
cmake_minimum_required(VERSION 3.25)
project(embedding LANGUAGES C)

include(FetchContent)
FetchContent_Declare(rocsparse GIT_REPOSITORY ${repository} GIT_TAG ${revision})
FetchContent_MakeAvailable(rocsparse)

add_executable(consumer ../../../samples/csrsv.c)
target_link_libraries(consumer PRIVATE roc::rocsparse)
set_target_properties(consumer PROPERTIES C_STANDARD 99 INSTALL_RPATH $ORIGIN/../${CMAKE_INSTALL_LIBDIR})
install(TARGETS consumer)

# The project's names and settings are still its own.
add_custom_target(docs)
foreach(setting CMAKE_BUILD_TYPE CMAKE_C_STANDARD CMAKE_Fortran_COMPILER CMAKE_INSTALL_RPATH
        CMAKE_POSITION_INDEPENDENT_CODE CMAKE_RUNTIME_OUTPUT_DIRECTORY CPACK_PACKAGE_CONTACT)
    if(${setting})
        message(SEND_ERROR "The library set ${setting} to ${${setting}}")
    endif()
endforeach()
file(GENERATE OUTPUT inherited-flags CONTENT
    "$<TARGET_PROPERTY:consumer,COMPILE_OPTIONS>$<TARGET_PROPERTY:consumer,COMPILE_DEFINITIONS>")
