find_package(ZLIB REQUIRED)

cirno_embed(cirno::python_confinement confinement.py)
cirno_embed(cirno::tape_header tape.h)
cirno_embed(cirno::tape_script tape.py)

cirno_room(native COLD
  SOURCES build_cache.cpp compilation.cpp confinement.cpp executable.cpp generator_relay.cpp
          helper_program.cpp native_compiler.cpp native_executor.cpp own_files.cpp patch_target.cpp
          program_files.cpp python.cpp save.cpp shared_header.cpp test_data.cpp tools.cpp zip.cpp
          "${CMAKE_CURRENT_BINARY_DIR}/python_confinement.cpp"
          "${CMAKE_CURRENT_BINARY_DIR}/tape_header.cpp" "${CMAKE_CURRENT_BINARY_DIR}/tape_script.cpp"
  USES grade platform)
target_link_libraries(cirno_native PRIVATE ZLIB::ZLIB)
