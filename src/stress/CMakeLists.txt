cirno_room(stress
  SOURCES check.cpp examiner.cpp fix.cpp further_faults.cpp hunt.cpp lesson.cpp locate.cpp
          sanitized.cpp score.cpp stress.cpp
  USES survey shrink repair)
