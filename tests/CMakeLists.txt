find_package(GTest REQUIRED)
include(GoogleTest)

# Optimising the tests themselves would take longer than running them.
add_library(cirno_test_options INTERFACE)
target_compile_options(cirno_test_options INTERFACE -O0)
target_link_libraries(cirno_test_options INTERFACE cirno_options GTest::gmock_main Threads::Threads)
if(CMAKE_CROSSCOMPILING)
  # MinGW's own linker takes a quarter of a minute for each test program. It still links cirno.exe.
  target_link_options(cirno_test_options INTERFACE
    -fno-use-linker-plugin "-B${PROJECT_SOURCE_DIR}/cmake/cross/lld")
endif()

add_library(cirno_test_headers OBJECT "${PROJECT_SOURCE_DIR}/cmake/precompiled.cpp")
target_link_libraries(cirno_test_headers PRIVATE cirno_test_options)
target_precompile_headers(cirno_test_headers PRIVATE
  <gmock/gmock.h> <filesystem> <fmt/core.h> <nlohmann/json.hpp>)
target_link_libraries(cirno_test_options INTERFACE nlohmann_json::nlohmann_json)
set_target_properties(cirno_test_headers PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

# cirno_test(NAME SOURCES ... USES ...) makes the GoogleTest program NAME_test.
function(cirno_test name)
  cmake_parse_arguments(TEST "" "" "SOURCES;USES" ${ARGN})
  add_executable(${name}_test ${TEST_SOURCES})
  target_link_libraries(${name}_test PRIVATE cirno_test_support ${TEST_USES})
  target_precompile_headers(${name}_test REUSE_FROM cirno_test_headers)
  if(CMAKE_CROSSCOMPILING)
    # Starting Wine would take longer than most tests.
    add_test(NAME ${name} COMMAND "${PROJECT_SOURCE_DIR}/tests/windows/into-a-file.sh"
                                  ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${name}_test>)
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 LABELS ${name})
    return()
  endif()
  gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
    PROPERTIES TIMEOUT 300 LABELS ${name} ENVIRONMENT "RC_PARAMS=seed=7506 max_success=500")
endfunction()

# cirno_properties(NAME SOURCE) adds RapidCheck properties to NAME_test. Debian has RapidCheck only
# for the native compiler.
function(cirno_properties name source)
  if(NOT CMAKE_CROSSCOMPILING)
    find_package(rapidcheck REQUIRED)
    target_sources(${name}_test PRIVATE ${source})
    target_link_libraries(${name}_test PRIVATE rapidcheck)
  endif()
endfunction()

add_subdirectory(wrong)
add_subdirectory(support)

# One for each room of src, then those that cut across them.
foreach(folder base judge source repair stress custom grade platform native p7506/rules p7506/formats
               p7506/generate p7506/diagnose p7506/survey p7506/shrink p7506/explain p7506/problem
               cli docs fuzz)
  add_subdirectory(${folder})
endforeach()
if(WIN32)
  add_subdirectory(windows)
endif()
