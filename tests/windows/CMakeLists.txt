# What only cirno.exe does. scripts/test-windows runs these under Wine.
foreach(program faulty press_control_c stand_in_compiler)
  cirno_solution(${program} ${program}.cpp "${PROJECT_BINARY_DIR}/${program}")
endforeach()

# The library is built into another folder than the program that needs it.
add_library(runtime SHARED runtime.cpp)
cirno_solution(needs_runtime "${PROJECT_SOURCE_DIR}/examples/solution.cpp" "${PROJECT_BINARY_DIR}/needs_runtime")
target_link_libraries(needs_runtime PRIVATE runtime)
target_link_options(needs_runtime PRIVATE -Wl,--require-defined=runtime_function)

cirno_test(windows SOURCES compiler_test.cpp console.cpp console_test.cpp files_test.cpp
                           stress_test.cpp USES cirno_native)
# It chooses a version of Windows, before any header does.
set_source_files_properties(console.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                                                   SKIP_PRECOMPILE_HEADERS ON)
foreach(script same-bytes zip)
  add_test(NAME ${script} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/into-a-file.sh"
                                  "${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh" "${PROJECT_BINARY_DIR}")
  set_tests_properties(${script} PROPERTIES TIMEOUT 600 LABELS windows)
endforeach()
