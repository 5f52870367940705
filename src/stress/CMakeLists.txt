cirno_room(stress
  SOURCES check.cpp examiner.cpp further_faults.cpp hunt.cpp lesson.cpp sanitized.cpp score.cpp
          stress.cpp
  USES survey shrink)
