find_package(Minizip REQUIRED)

cirno_room(homework COLD
  SOURCES grading.cpp hand_back.cpp handed_in.cpp layout.cpp marks_file.cpp roster.cpp
          source_name.cpp zip_reader.cpp
  USES native)
target_link_libraries(cirno_homework PRIVATE Minizip::Minizip)
# At -Og, g++ warns of the inside of std::regex.
target_compile_options(cirno_homework PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
