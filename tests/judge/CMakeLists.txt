cirno_test(judge SOURCES compare_test.cpp marks_test.cpp tester_test.cpp)
