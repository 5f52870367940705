cirno_test(diagnose SOURCES wrong_line_test.cpp)
