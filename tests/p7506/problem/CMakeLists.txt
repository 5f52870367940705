cirno_test(problem SOURCES check_test.cpp hints_test.cpp loop_test.cpp naming_test.cpp)
