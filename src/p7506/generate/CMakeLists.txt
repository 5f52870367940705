cirno_room(p7506/generate
  SOURCES coverage.cpp covering_games.cpp dealer.cpp generate.cpp hand_chooser.cpp names.cpp
          plan.cpp random_plans.cpp round_ender.cpp route.cpp schedule.cpp showing_hands.cpp
          situations.cpp suite.cpp
  USES p7506/formats)
