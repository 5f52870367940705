cmake_minimum_required(VERSION 3.22)
project(cirno VERSION 1.0.0 DESCRIPTION "Stress tester for any problem, and simulator for Luogu P7506" LANGUAGES CXX)

option(CIRNO_TESTS "Build the tests" OFF)
option(CIRNO_WERROR "Treat warnings in the product's source as errors" "$ENV{CI}")
option(CIRNO_SANITIZE "Build with Clang's AddressSanitizer and UBSan, and add the fuzzer to the tests" OFF)
option(CIRNO_BENCH "Build the benchmarks" OFF)
# Templates are then made once a room, and not once a file. Turn it off for an editor's index.
option(CMAKE_UNITY_BUILD "Compile each room as one file" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# Loading shared libraries would take a third of the time of the largest game.
option(CIRNO_STATIC "Link cirno statically" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# -O3 takes longer to compile, and plays no faster.
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake/modules")
find_package(Threads REQUIRED)
find_package(fmt 8.1 REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
include(cmake/Rooms.cmake)

# The tables of the fast path take more steps to work out than Clang allows by default.
target_compile_options(cirno_options INTERFACE $<$<CXX_COMPILER_ID:Clang>:-fconstexpr-steps=1000000000>)

add_subdirectory(src)
if(EMSCRIPTEN)
  add_subdirectory(web)
endif()

if(TARGET cirno)
  include(cmake/Packaging.cmake)
  if(NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(packaging)
  endif()
endif()

if(CIRNO_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(CIRNO_BENCH)
  add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()
