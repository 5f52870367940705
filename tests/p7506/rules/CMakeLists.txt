cirno_test(rules SOURCES rules_test.cpp)
cirno_properties(rules properties_test.cpp)
