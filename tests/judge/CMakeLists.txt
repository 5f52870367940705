cirno_test(judge SOURCES compare_test.cpp tester_test.cpp USES cirno_diagnose)
