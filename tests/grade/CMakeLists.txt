cirno_test(grade SOURCES class_test.cpp config_test.cpp yaml_test.cpp USES cirno_grade cirno_p7506_explain)
