# These need no operating system, and are all that the page is made of.
foreach(room base judge source repair stress report custom

             p7506/rules p7506/formats p7506/generate p7506/diagnose p7506/survey p7506/shrink
             p7506/explain p7506/problem)
  add_subdirectory(${room})
endforeach()

if(NOT EMSCRIPTEN)
  if(CIRNO_STATIC AND NOT CIRNO_SANITIZE)
    set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
    set(ZLIB_USE_STATIC_LIBS ON)
  endif()
  foreach(room grade platform native homework cli)
    add_subdirectory(${room})
  endforeach()
endif()
