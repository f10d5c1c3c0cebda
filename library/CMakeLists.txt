find_package(Threads REQUIRED)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_CUDA_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

# HIP's runtime, with our headers on the platforms that do not have the real ones.
add_library(rocsparse-hip INTERFACE)
target_link_libraries(rocsparse-hip INTERFACE ${runtime_target})
set(compat_dirs ${CMAKE_CURRENT_SOURCE_DIR}/compat/${ROCSPARSE_PLATFORM}/
    ${CMAKE_CURRENT_SOURCE_DIR}/compat/common/)
if(NOT ROCSPARSE_PLATFORM STREQUAL "amd")
    set(compat_install_dir ${CMAKE_INSTALL_INCLUDEDIR}/rocsparse/compat)
    target_include_directories(rocsparse-hip INTERFACE
        "$<BUILD_INTERFACE:${compat_dirs}>" $<INSTALL_INTERFACE:${compat_install_dir}>)
    install(DIRECTORY ${compat_dirs} DESTINATION ${compat_install_dir})
endif()

if(ROCSPARSE_PLATFORM STREQUAL "nvidia")
    add_library(rocsparse-hip-symbols STATIC compat/nvidia_symbols.c)
    target_link_libraries(rocsparse-hip-symbols PUBLIC ${runtime_target})
    target_link_libraries(rocsparse-hip INTERFACE rocsparse-hip-symbols)
    install(TARGETS rocsparse-hip-symbols EXPORT rocsparse-targets)
endif()

# What code needs to include the headers below src/.
add_library(rocsparse-private INTERFACE)
string(TOUPPER ${ROCSPARSE_PLATFORM} platform_name)
target_include_directories(rocsparse-private INTERFACE include src)
target_compile_definitions(rocsparse-private INTERFACE ROCSPARSE_PLATFORM_${platform_name})
target_compile_options(rocsparse-private INTERFACE
    $<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=>-fno-strict-aliasing)
target_link_libraries(rocsparse-private INTERFACE Threads::Threads $<TARGET_NAME_IF_EXISTS:roc::rocprim>)

if(ROCSPARSE_PLATFORM STREQUAL "host")
    # g++ 12 can park a pair of floats in an MMX register, which spoils the caller's x87 arithmetic.
    if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
        target_compile_options(rocsparse-private INTERFACE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-mno-mmx>)
    endif()
    find_package(Boost CONFIG REQUIRED COMPONENTS context)
    add_library(rocsparse-emulator SHARED)
    rocsparse_add_sources(rocsparse-emulator TREES src/platform/host)
    target_include_directories(rocsparse-emulator PRIVATE ${compat_dirs})
    target_link_libraries(rocsparse-emulator PRIVATE rocsparse-private Boost::context ${CMAKE_DL_LIBS})
    set_target_properties(rocsparse-emulator PROPERTIES VERSION 1.0 SOVERSION 1)
    install(TARGETS rocsparse-emulator EXPORT rocsparse-targets)
endif()

# The lower layers are compiled once, for the library and for their own tests.
add_library(rocsparse-base OBJECT)
rocsparse_add_sources(rocsparse-base TREES src/core src/prim)
target_link_libraries(rocsparse-base PUBLIC rocsparse-private rocsparse-hip)

set(public_headers $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# Gives users roc::<target>, which exports what the current folder's exports.map names.
function(rocsparse_publish_library target)
    set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
    add_library(roc::${target} ALIAS ${target})
    target_include_directories(${target} PUBLIC ${public_headers})
    target_link_libraries(${target} PUBLIC rocsparse-hip)
    target_link_options(${target} PRIVATE LINKER:--version-script=${exports} LINKER:--no-undefined)
    set_target_properties(${target} PROPERTIES VERSION 1.0 SOVERSION 1 LINK_DEPENDS ${exports})
    install(TARGETS ${target} EXPORT rocsparse-targets)
endfunction()

add_library(rocsparse SHARED)
rocsparse_add_sources(rocsparse TREES src/api src/ops)
rocsparse_precompile_headers(rocsparse chrono mutex)
rocsparse_publish_library(rocsparse)
target_link_libraries(rocsparse PRIVATE rocsparse-base)

# One file knows the revision, so that a new commit recompiles only that one.
execute_process(COMMAND git --git-dir=${PROJECT_SOURCE_DIR}/.git rev-parse --short=12 HEAD
    OUTPUT_VARIABLE git_rev OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(git_rev STREQUAL "")
    set(git_rev unknown)
endif()
set_source_files_properties(src/api/auxiliary/handle.cpp PROPERTIES
    COMPILE_DEFINITIONS ROCSPARSE_GIT_REV="${git_rev}")

# The same library without our hip/ headers, for programs that have the real ones.
add_library(rocsparse-nohip INTERFACE)
add_library(roc::rocsparse-nohip ALIAS rocsparse-nohip)
target_include_directories(rocsparse-nohip INTERFACE ${public_headers})
target_link_libraries(rocsparse-nohip INTERFACE $<LINK_ONLY:$<TARGET_NAME:rocsparse>> ${runtime_target})

install(TARGETS rocsparse-hip rocsparse-nohip EXPORT rocsparse-targets)
install(DIRECTORY include/ TYPE INCLUDE)

# Compiled modules suit one compiler only, so only their source is installed.
if(CMAKE_Fortran_COMPILER)
    add_library(rocsparse-fortran OBJECT EXCLUDE_FROM_ALL
        include/rocsparse/rocsparse_enums.f90 include/rocsparse/rocsparse.f90)
    set_target_properties(rocsparse-fortran PROPERTIES
        Fortran_MODULE_DIRECTORY modules EXPORT_COMPILE_COMMANDS OFF)
    target_include_directories(rocsparse-fortran INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/modules)
    target_link_libraries(rocsparse-fortran INTERFACE rocsparse)
endif()

add_subdirectory(blas)
