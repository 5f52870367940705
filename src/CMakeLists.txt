# These need no operating system, and are all that the page is made of.
foreach(room core text formats generate judge diagnose survey shrink repair stress report)
  add_subdirectory(${room})
endforeach()

if(NOT EMSCRIPTEN)
  if(CIRNO_STATIC AND NOT CIRNO_SANITIZE)
    set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
    set(ZLIB_USE_STATIC_LIBS ON)
  endif()
  foreach(room grade platform native cli)
    add_subdirectory(${room})
  endforeach()
endif()
