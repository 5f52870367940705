cirno_test(survey SOURCES survey_test.cpp USES cirno_survey)
