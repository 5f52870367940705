if(CIRNO_FUZZ)
  add_executable(game_fuzzer game_fuzzer.cpp ../support/games.cpp)
  target_include_directories(game_fuzzer PRIVATE ..)
  target_link_libraries(game_fuzzer PRIVATE cirno_platform cirno_report nlohmann_json::nlohmann_json)
  target_link_options(game_fuzzer PRIVATE -fsanitize=fuzzer)
else()
  cirno_test(fuzz SOURCES game_fuzzer.cpp replay_test.cpp
                  USES cirno_report)
endif()
