cirno_test(shrink SOURCES shrink_test.cpp)
