cirno_room(p7506/diagnose
  SOURCES console_text.cpp
          experiments.cpp fit.cpp game_hints.cpp game_tester.cpp misreadings.cpp model_tester.cpp
          other_problem_hints.cpp output_hints.cpp rule_variant.cpp wrong_line.cpp
  USES p7506/generate source)
