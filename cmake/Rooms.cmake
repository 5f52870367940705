# Flags for Cirno's own code. The programs that tests run under Cirno do not get them.
add_library(cirno_options INTERFACE)
target_compile_options(cirno_options INTERFACE -Wall -Wextra -pipe)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # g++ 12 sees overlapping and endless copies in plain std::string calls.
  target_compile_options(cirno_options INTERFACE -Wno-restrict -Wno-stringop-overflow)
endif()
# Only fmt's headers are used. Its own checks would call into a library that is not linked.
target_include_directories(cirno_options SYSTEM INTERFACE
  $<TARGET_PROPERTY:fmt::fmt-header-only,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_options(cirno_options INTERFACE "-DFMT_ASSERT(condition,message)=((void)0)")
if(CIRNO_SANITIZE)
  if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "CIRNO_SANITIZE needs Clang. Delete ${PROJECT_BINARY_DIR}, and use the preset again.")
  endif()
  # The checks of pointers stop the program with a stack trace, and no message. The code for their
  # messages would make even operator[] too large to inline.
  target_compile_options(cirno_options INTERFACE
    -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS
    -fsanitize-trap=null,alignment,object-size,pointer-overflow)
  add_library(cirno_sanitizer_options OBJECT "${CMAKE_CURRENT_LIST_DIR}/sanitizer_options.cpp")
  target_link_libraries(cirno_options INTERFACE
    cirno_sanitizer_options $<TARGET_OBJECTS:cirno_sanitizer_options>)
  target_link_options(cirno_options INTERFACE -fsanitize=address,undefined -fuse-ld=lld)
endif()

# Reading the standard headers again for each file would be half of the build.
add_library(cirno_headers OBJECT "${CMAKE_CURRENT_LIST_DIR}/precompiled.cpp")
target_link_libraries(cirno_headers PRIVATE cirno_options)
target_precompile_headers(cirno_headers PRIVATE
  <algorithm> <array> <chrono> <functional> <map> <memory> <mutex> <optional> <span> <stdexcept>
  <string> <vector> <fmt/core.h> "$<$<NOT:$<BOOL:${EMSCRIPTEN}>>:<filesystem$<ANGLE-R>>")
set_target_properties(cirno_headers PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

# cirno_product(TARGET) compiles a target as part of the product.
function(cirno_product target)
  target_precompile_headers(${target} REUSE_FROM cirno_headers)
  if(CIRNO_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
endfunction()

# cirno_room(NAME [COLD] [FUZZED] SOURCES ... [USES ROOM...]) makes a library of src/NAME, such as
# cirno_p7506_rules. Little of a run is spent in a cold room, so optimising it would only slow
# the build.
# The fuzzer is guided by the paths that an input takes through the fuzzed rooms.
# Each room has its own include root, so a header of a room that it does not use is not found.
function(cirno_room name)
  cmake_parse_arguments(ROOM "COLD;FUZZED" "" "SOURCES;USES" ${ARGN})
  string(REPLACE / _ target cirno_${name})
  set(include_root "${PROJECT_BINARY_DIR}/include/${target}")
  cmake_path(GET name PARENT_PATH wing)
  file(MAKE_DIRECTORY "${include_root}/${wing}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${include_root}/${name}" SYMBOLIC)
  list(TRANSFORM ROOM_USES REPLACE / _)
  list(TRANSFORM ROOM_USES PREPEND cirno_)
  add_library(${target} STATIC ${ROOM_SOURCES})
  target_include_directories(${target} PUBLIC "${include_root}")
  target_link_libraries(${target} PUBLIC cirno_options ${ROOM_USES})
  cirno_product(${target})
  if(ROOM_COLD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(${target} PRIVATE -Og)
  elseif(ROOM_COLD AND CIRNO_SANITIZE)
    # Clang would refuse headers that were precompiled for another level.
    target_compile_options(${target} PRIVATE -O0 -Xclang -fno-validate-pch)
  endif()
  if(NOT ROOM_COLD AND NOT EMSCRIPTEN)
    # The linker keeps the first copy of each inline function. That must be an optimised one, and
    # not a test's or a cold room's, so these objects go before all others.
    target_link_options(${target} INTERFACE $<TARGET_OBJECTS:${target}>)
  endif()
  if(ROOM_FUZZED AND CIRNO_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link -Xclang -fno-validate-pch)
  endif()
endfunction()

# cirno_embed(FUNCTION FILE) writes FUNCTION.cpp into the build folder, where that function returns the
# text of FILE. It is for the sources that the user's own compiler or interpreter is given.
function(cirno_embed function file)
  file(READ "${file}" text)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  string(REGEX MATCH "^(.*)::([^:]*)$" parts "${function}")
  set(scope "${CMAKE_MATCH_1}")
  set(name "${CMAKE_MATCH_2}")
  file(CONFIGURE OUTPUT "${name}.cpp" @ONLY CONTENT [[
#include <string_view>
namespace @scope@ {
std::string_view @name@() { return R"source(@text@)source"; }
}
]])
endfunction()

# As cirno_embed, but the function returns each file of a folder that has that ending, by its name.
function(cirno_embed_folder function folder ending)
  file(GLOB files "${folder}/*.${ending}")
  # The glob's own CONFIGURE_DEPENDS would give every run of scripts/run work to do.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}" ${files})
  set(entries "")
  foreach(file IN LISTS files)
    file(READ "${file}" text)
    cmake_path(GET file FILENAME file_name)
    string(APPEND entries "{\"${file_name}\", R\"source(${text})source\"},\n")
  endforeach()
  string(REGEX MATCH "^(.*)::([^:]*)$" parts "${function}")
  set(scope "${CMAKE_MATCH_1}")
  set(name "${CMAKE_MATCH_2}")
  file(CONFIGURE OUTPUT "${name}.cpp" @ONLY CONTENT [[
#include <map>
#include <string>
namespace @scope@ {
std::map<std::string, std::string> @name@() { return {@entries@}; }
}
]])
endfunction()
