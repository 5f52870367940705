cirno_test(core SOURCES rules_test.cpp)
cirno_properties(core properties_test.cpp)
