cirno_test(base SOURCES printable_test.cpp)
cirno_properties(base properties_test.cpp)
