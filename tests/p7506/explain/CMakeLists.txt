cirno_test(report SOURCES explain_test.cpp lesson_test.cpp wrong_line_test.cpp USES cirno_report)
