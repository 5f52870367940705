cirno_test(diagnose SOURCES diagnose_test.cpp source_test.cpp USES cirno_stress)
