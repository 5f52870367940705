find_package(LibYAML REQUIRED)

cirno_embed(cirno::page_style page.css)

cirno_room(grade COLD
  SOURCES class_data.cpp class_page.cpp class_record.cpp class_text.cpp class_update.cpp
          common_mistakes.cpp config_entry.cpp exam_config.cpp html.cpp hydro_config.cpp hydro_files.cpp lemon_config.cpp
          luogu_config.cpp spreadsheet.cpp student.cpp student_report.cpp terms.cpp versions.cpp
          yaml.cpp "${CMAKE_CURRENT_BINARY_DIR}/page_style.cpp"
  USES report)
target_link_libraries(cirno_grade PRIVATE nlohmann_json::nlohmann_json LibYAML::LibYAML)
# At -Og, g++ warns of the inside of std::regex.
target_compile_options(cirno_grade PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
