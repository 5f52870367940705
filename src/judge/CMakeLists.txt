cirno_room(judge
  SOURCES compare.cpp exam.cpp marks.cpp relay.cpp steadiness.cpp tester.cpp trial.cpp
  USES base)
