cirno_room(grade
  SOURCES class_data.cpp class_text.cpp exam.cpp exam_config.cpp marks.cpp spreadsheet.cpp
    student.cpp yaml.cpp
  USES report)
target_link_libraries(cirno_grade PRIVATE nlohmann_json::nlohmann_json)
cirno_unoptimised(class_data.cpp exam_config.cpp yaml.cpp)
