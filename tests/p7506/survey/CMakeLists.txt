cirno_test(survey SOURCES survey_test.cpp)
