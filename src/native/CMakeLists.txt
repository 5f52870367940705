cirno_room(native
  SOURCES native_compiler.cpp native_executor.cpp save.cpp tools.cpp
  USES stress platform)
