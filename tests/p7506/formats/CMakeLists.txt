cirno_test(formats SOURCES readers_test.cpp writers_test.cpp)
cirno_properties(formats properties_test.cpp)
