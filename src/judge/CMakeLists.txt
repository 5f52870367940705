cirno_room(judge
  SOURCES compare.cpp tester.cpp trial.cpp wrong_line.cpp
  USES formats)
