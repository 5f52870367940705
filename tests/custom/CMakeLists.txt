cirno_test(custom SOURCES custom_test.cpp USES cirno_custom)
