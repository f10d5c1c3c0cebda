# How every target of the project is compiled, and where it lands.

set(CMAKE_C_STANDARD 99)
foreach(language C CXX CUDA)
    set(CMAKE_${language}_STANDARD_REQUIRED ON)
    set(CMAKE_${language}_EXTENSIONS OFF)
    string(REPLACE -O3 -O2 CMAKE_${language}_FLAGS_RELEASE "${CMAKE_${language}_FLAGS_RELEASE}")
endforeach()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CUDA_STANDARD 20)
set(CMAKE_EXPORT_COMPILE_COMMANDS ${PROJECT_IS_TOP_LEVEL})

# bin/ and lib/ work wherever they are copied, from the build tree as from an installation.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
set(CMAKE_BUILD_RPATH ${runtime_rpath})
set(CMAKE_INSTALL_RPATH $ORIGIN $ORIGIN/${bin_to_lib} ${runtime_rpath})

add_compile_options("$<$<COMPILE_LANGUAGE:C,CXX>:-Wall;-Wextra>"
                    "$<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-Wall,-Wextra>")
if(ROCSPARSE_WERROR)
    set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
endif()

if(ROCSPARSE_SANITIZE)
    set(sanitizer_flags -fsanitize=address,undefined -fno-sanitize-recover=all)
    add_compile_options(${sanitizer_flags} -fno-omit-frame-pointer -g1 -O1)
    add_link_options(${sanitizer_flags})
endif()
