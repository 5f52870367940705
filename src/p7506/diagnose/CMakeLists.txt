cirno_room(diagnose
  SOURCES compiler_messages.cpp diagnose.cpp experiments.cpp failure_hints.cpp fit.cpp
          misreadings.cpp model_tester.cpp other_problem_hints.cpp
          output_hints.cpp rule_variant.cpp sanitizer_report.cpp
          source_hints.cpp source_text.cpp steadiness.cpp
  USES generate judge)
