cirno_test(report SOURCES explain_test.cpp USES cirno_report)
