cirno_room(custom
  SOURCES answers.cpp comparers.cpp custom_problem.cpp generator.cpp helper.cpp series.cpp
          tape_shrinker.cpp
  USES stress)
