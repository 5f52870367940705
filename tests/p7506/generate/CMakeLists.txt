cirno_test(generate SOURCES generate_test.cpp USES cirno_generate)
