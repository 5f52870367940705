cirno_room(p7506/shrink
  SOURCES identity.cpp move_passes.cpp redeal.cpp shrink.cpp shrinker.cpp size_passes.cpp
          tidy_passes.cpp
  USES p7506/diagnose)
