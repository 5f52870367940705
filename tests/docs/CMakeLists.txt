# The pages show the commands as a POSIX shell takes them.
if(NOT WIN32)
  cirno_test(docs SOURCES docs_test.cpp)
endif()
