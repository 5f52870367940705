cirno_room(native
  SOURCES compilation.cpp executable.cpp native_compiler.cpp native_executor.cpp python.cpp
          save.cpp tools.cpp
  USES stress platform)
