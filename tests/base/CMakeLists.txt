cirno_test(text SOURCES printable_test.cpp)
cirno_properties(text properties_test.cpp)
