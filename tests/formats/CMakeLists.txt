cirno_test(text SOURCES readers_test.cpp writers_test.cpp USES cirno_test_support)
cirno_properties(text properties_test.cpp)
