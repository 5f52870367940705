cirno_test(stress SOURCES second_problem_test.cpp USES cirno_grade)
