cirno_room(stress
  SOURCES check.cpp hunt.cpp stress.cpp
  USES diagnose shrink)
