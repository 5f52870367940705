cirno_test(repair SOURCES contest_test.cpp edits_test.cpp patch_test.cpp switchboard_test.cpp
  USES cirno_repair)
