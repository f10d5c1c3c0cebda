# How a target gets its sources, and two ways to spend less time on compiling them.

set(ROCSPARSE_REUSE_BUILD "" CACHE PATH "A finished build of the same sources to take objects from")
set(ROCSPARSE_REUSE_SOURCES "" CACHE STRING "Matches the source paths whose objects are taken")
mark_as_advanced(ROCSPARSE_REUSE_BUILD ROCSPARSE_REUSE_SOURCES)

# Sets `result` to the file that `target` needs for `source`: itself, or another build's object.
function(rocsparse_source_or_object result target source)
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    cmake_path(NORMAL_PATH source)
    # An object library would not hand the other build's objects on.
    get_target_property(type ${target} TYPE)
    if(ROCSPARSE_REUSE_BUILD AND NOT type STREQUAL "OBJECT_LIBRARY"
       AND "${folder}/${source}" MATCHES "${ROCSPARSE_REUSE_SOURCES}")
        set(source ${ROCSPARSE_REUSE_BUILD}/${folder}/CMakeFiles/${target}.dir/${source}.o)
        set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
    endif()
    set(${result} ${source} PARENT_SCOPE)
endfunction()

# Adds to `target` the .cpp and .hip files that lie in FOLDERS, or anywhere below TREES but
# not in a folder with one of the names in EXCEPT.
function(rocsparse_add_sources target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;TREES;EXCEPT")
    set(how RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS)
    set(sources "")
    foreach(folder IN LISTS arg_FOLDERS)
        file(GLOB found ${how} ${folder}/*.cpp ${folder}/*.hip)
        list(APPEND sources ${found})
    endforeach()
    foreach(tree IN LISTS arg_TREES)
        file(GLOB_RECURSE found ${how} ${tree}/*.cpp ${tree}/*.hip)
        list(APPEND sources ${found})
    endforeach()
    foreach(name IN LISTS arg_EXCEPT)
        list(FILTER sources EXCLUDE REGEX "(^|/)${name}/")
    endforeach()

    foreach(source IN LISTS sources)
        rocsparse_source_or_object(file ${target} ${source})
        target_sources(${target} PRIVATE ${file})
    endforeach()

    list(FILTER sources INCLUDE REGEX "\\.hip$")
    set_source_files_properties(${sources} PROPERTIES
        LANGUAGE ${hip_source_language} COMPILE_OPTIONS "${hip_source_options}")
    if(hip_source_options)
        set_source_files_properties(${sources} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    endif()
endfunction()

# Precompiles for `target` the standard headers that most files end up with, and the named ones.
# Not behind a compiler cache, whose hits that would spoil.
function(rocsparse_precompile_headers target)
    if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
        set(headers algorithm array cmath complex functional memory numeric optional string vector
            ${ARGN})
        list(TRANSFORM headers REPLACE ".+" "$<$<COMPILE_LANGUAGE:CXX>:<\\0$<ANGLE-R>>")
        target_precompile_headers(${target} PRIVATE ${headers})
        # g++ loses the pragmas by which <string> turns these false alarms off.
        set(false_alarms -Wno-array-bounds -Wno-stringop-overflow -Wno-stringop-overread)
        target_compile_options(${target} PRIVATE "$<$<COMPILE_LANG_AND_ID:CXX,GNU>:${false_alarms}>")
    endif()
endfunction()
