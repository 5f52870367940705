cirno_test(cli SOURCES agreement_test.cpp commands_test.cpp data_test.cpp reading_test.cpp
                       stress_test.cpp)
if(NOT WIN32)
  target_sources(cli_test PRIVATE linux_test.cpp)
endif()
