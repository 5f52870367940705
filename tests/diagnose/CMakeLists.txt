cirno_test(diagnose SOURCES diagnose_test.cpp USES cirno_stress)
