find_package(LibYAML REQUIRED)

cirno_room(grade
  SOURCES class_data.cpp class_text.cpp config_entry.cpp exam_config.cpp hydro_config.cpp
          hydro_files.cpp lemon_config.cpp luogu_config.cpp spreadsheet.cpp student.cpp yaml.cpp
  USES report)
target_link_libraries(cirno_grade PRIVATE nlohmann_json::nlohmann_json LibYAML::LibYAML)
# Little here runs more than once a student, and std::regex and JSON are slow to optimise.
target_compile_options(cirno_grade PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-Og;-Wno-maybe-uninitialized>")
