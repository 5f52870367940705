cirno_test(source SOURCES argument_order_test.cpp source_test.cpp)
