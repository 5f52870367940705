cirno_test(stress SOURCES data_test.cpp stress_test.cpp
                  USES cirno_test_support nlohmann_json::nlohmann_json)
add_dependencies(stress_test example_solution)
if(WIN32)
  # Wine starts programs too slowly to judge them all.
  add_dependencies(stress_test
    wrong_b19-as-b9 wrong_direction-kept wrong_division-truncates wrong_double-kept wrong_limit)
else()
  target_sources(stress_test PRIVATE solutions_test.cpp sources_test.cpp)
  add_dependencies(stress_test right_solutions wrong_solutions)
endif()
