cirno_room(stress
  SOURCES fix.cpp sanitized.cpp session.cpp stages.cpp stress.cpp
  USES repair)
