cirno_test(stress SOURCES check_test.cpp hints_test.cpp loop_test.cpp USES cirno_report)
