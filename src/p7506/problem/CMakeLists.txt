cirno_room(p7506/problem
  SOURCES all_faults.cpp check.cpp clues.cpp examiner.cpp game_fault.cpp game_problem.cpp
          surveyed_faults.cpp
  USES p7506/explain p7506/survey stress)
