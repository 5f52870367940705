cirno_room(text
  SOURCES encoding.cpp formatted.cpp message.cpp printable.cpp rule_names.cpp stream.cpp
  USES core)

# The one file that compiles fmt.
set_source_files_properties(formatted.cpp PROPERTIES
  SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
