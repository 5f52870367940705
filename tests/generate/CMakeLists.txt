cirno_test(lab SOURCES diagnosis_test.cpp generate_test.cpp USES cirno_test_support cirno_lab)
