cirno_test(source SOURCES source_test.cpp)
