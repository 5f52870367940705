cirno_room(report COLD
  SOURCES ending_text.cpp fault_text.cpp fix_report.cpp json_report.cpp source_notes.cpp summary.cpp
          text_report.cpp
  USES stress)
target_link_libraries(cirno_report PRIVATE nlohmann_json::nlohmann_json)
