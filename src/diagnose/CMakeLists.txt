cirno_room(diagnose
  SOURCES diagnose.cpp failure_hints.cpp fit.cpp misreadings.cpp model_tester.cpp output_hints.cpp
          rule_variant.cpp sanitizer_report.cpp
  USES generate judge)
