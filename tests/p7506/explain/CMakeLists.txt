cirno_test(explain SOURCES explain_test.cpp lesson_test.cpp wrong_line_test.cpp)
