cirno_room(stress
  SOURCES check.cpp examiner.cpp hunt.cpp sanitized.cpp stress.cpp
  USES diagnose shrink)
