# Wine starts programs too slowly to judge them all, and has no compiler.
if(NOT WIN32)
  cirno_test(native SOURCES compile_test.cpp evidence_test.cpp faults_test.cpp fix_test.cpp
                            given_tests_test.cpp
                            grade_test.cpp machine_test.cpp sandbox_test.cpp solutions_test.cpp
                            keeping_test.cpp paths_test.cpp own_problem_test.cpp sources_test.cpp
                            python_fix_test.cpp homework_test.cpp update_test.cpp USES cirno_homework)
  add_executable(without_memfd without_memfd.cpp)
  set_target_properties(without_memfd PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endif()
