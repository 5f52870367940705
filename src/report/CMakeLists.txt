cirno_room(report
  SOURCES clauses.cpp coverage_table.cpp ending_text.cpp explain.cpp fault_text.cpp fix_report.cpp
          json_report.cpp lesson_text.cpp side_by_side.cpp source_notes.cpp summary.cpp
          terminal_text.cpp text_report.cpp wrong_line_text.cpp
  USES stress)
target_link_libraries(cirno_report PRIVATE nlohmann_json::nlohmann_json)
cirno_unoptimised(json_report.cpp)
