find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
    OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(rocsparse-python NB_SUPPRESS_WARNINGS)
rocsparse_add_sources(rocsparse-python TREES binding)
target_include_directories(rocsparse-python PRIVATE ..)
target_compile_definitions(rocsparse-python PRIVATE ROCSPARSE_PLATFORM="${ROCSPARSE_PLATFORM}")
target_link_libraries(rocsparse-python PRIVATE roc::rocsparse)
set_target_properties(rocsparse-python PROPERTIES OUTPUT_NAME _core)

# A wheel holds no links, and PyTorch for ROCm loads a librocsparse.so.1 of its own.
set(bundled rocsparse)
if(TARGET rocsparse-emulator)
    list(APPEND bundled rocsparse-emulator)
endif()
foreach(library IN LISTS bundled)
    set_property(TARGET ${library} PROPERTY OUTPUT_NAME ${library}-bundled)
    set_property(TARGET ${library} PROPERTY VERSION)
    set_property(TARGET ${library} PROPERTY SOVERSION)
endforeach()
install(TARGETS rocsparse-python ${bundled} LIBRARY DESTINATION rocsparse COMPONENT python)
