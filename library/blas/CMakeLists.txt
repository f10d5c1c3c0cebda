# Only a program that asks for this library has this folder on its include path, so the header
# never hides that of a real rocBLAS.
set(header_dir ${CMAKE_INSTALL_INCLUDEDIR}/rocblas-trmv)

add_library(rocblas-trmv SHARED ../src/core/context.cpp ../src/core/error.cpp
    ../src/core/memory.cpp)
rocsparse_add_sources(rocblas-trmv TREES src)
target_include_directories(rocblas-trmv
    PRIVATE src
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${header_dir}>)
target_link_libraries(rocblas-trmv PRIVATE rocsparse-private)
rocsparse_publish_library(rocblas-trmv)
install(DIRECTORY include/ DESTINATION ${header_dir})

# Compiled modules suit one compiler only, so their source is installed too.
install(FILES fortran/rocblas.f90 DESTINATION ${header_dir})
if(CMAKE_Fortran_COMPILER)
    set(module_dir ${CMAKE_CURRENT_BINARY_DIR}/modules)
    add_library(rocblas-trmv-fortran OBJECT fortran/rocblas.f90)
    set_target_properties(rocblas-trmv-fortran PROPERTIES
        Fortran_MODULE_DIRECTORY ${module_dir} EXPORT_COMPILE_COMMANDS OFF)
    target_include_directories(rocblas-trmv-fortran INTERFACE ${module_dir})
    install(DIRECTORY ${module_dir}/ DESTINATION ${header_dir})
endif()
