cirno_room(p7506/formats FUZZED
  SOURCES game_file.cpp input_fault.cpp jsonl.cpp judge_layout.cpp log.cpp log_parser.cpp
          read_game.cpp scanner.cpp valid_game.cpp validate.cpp
  USES p7506/rules)
target_link_libraries(cirno_p7506_formats PRIVATE nlohmann_json::nlohmann_json)
