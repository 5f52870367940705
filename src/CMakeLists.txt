# These need no operating system, and are all that the page is made of.
foreach(room core text formats generate judge diagnose survey shrink repair stress report)
  add_subdirectory(${room})
endforeach()

if(NOT EMSCRIPTEN)
  foreach(room platform native cli)
    add_subdirectory(${room})
  endforeach()
endif()
