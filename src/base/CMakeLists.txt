cirno_room(base FUZZED
  SOURCES encoding.cpp formatted.cpp message.cpp printable.cpp sheet.cpp stream.cpp
          terminal_text.cpp)

# The one file that compiles fmt.
set_source_files_properties(formatted.cpp PROPERTIES
  SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

find_package(utf8cpp REQUIRED)
target_link_libraries(cirno_base PRIVATE $<IF:$<TARGET_EXISTS:utf8cpp::utf8cpp>,utf8cpp::utf8cpp,utf8cpp>)
