cirno_room(stress COLD
  SOURCES fix.cpp sanitized.cpp session.cpp stages.cpp stress.cpp
  USES repair)
