# Wine starts programs too slowly to judge them all, and has no compiler.
if(NOT WIN32)
  cirno_test(native SOURCES solutions_test.cpp sources_test.cpp)
endif()
