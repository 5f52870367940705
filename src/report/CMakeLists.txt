cirno_room(report
  SOURCES clauses.cpp coverage_table.cpp ending_text.cpp explain.cpp json_report.cpp
          source_notes.cpp text_report.cpp wrong_line_text.cpp
  USES stress)
target_link_libraries(cirno_report PRIVATE nlohmann_json::nlohmann_json)
cirno_unoptimised(json_report.cpp)
