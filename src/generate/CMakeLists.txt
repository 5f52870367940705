cirno_room(lab
  SOURCES
    # Dealing games
    closer.cpp dealer.cpp generate.cpp names.cpp plan.cpp route.cpp tactics.cpp variety.cpp
    # Covering the rules
    coverage.cpp schedule.cpp situations.cpp suite.cpp telling.cpp
    # Judging an output
    advice.cpp check.cpp compare.cpp diagnose.cpp fit.cpp misreadings.cpp reading.cpp wrong_line.cpp
    # Shrinking a failure
    restage.cpp shrink.cpp trial.cpp
  USES cirno_text)
