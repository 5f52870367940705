find_package(ZLIB REQUIRED)

cirno_room(native
  SOURCES compilation.cpp confinement.cpp executable.cpp grading.cpp hand_back.cpp marks_file.cpp
          native_compiler.cpp native_executor.cpp own_files.cpp patch_target.cpp program_files.cpp
          python.cpp roster.cpp save.cpp shared_header.cpp test_data.cpp tools.cpp zip.cpp
  USES grade platform)
target_link_libraries(cirno_native PRIVATE ZLIB::ZLIB)
