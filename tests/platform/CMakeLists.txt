add_executable(unruly unruly.cpp)
target_link_libraries(unruly PRIVATE Threads::Threads)
# The optimiser would remove the faults.
target_compile_options(unruly PRIVATE -O0)

add_executable(process_caller caller.cpp)
target_link_libraries(process_caller PRIVATE cirno_platform)

cirno_test(platform SOURCES limits_test.cpp run_test.cpp)
target_compile_definitions(platform_test PRIVATE
  UNRULY="$<TARGET_FILE:unruly>" CALLER="$<TARGET_FILE:process_caller>")
add_dependencies(platform_test unruly process_caller)

if(WIN32)
  target_sources(platform_test PRIVATE windows_test.cpp)
  # On Windows, the size of the stack is fixed when a program is linked.
  target_link_options(unruly PRIVATE -municode -Wl,--stack,268435456)
else()
  add_executable(oversized oversized.cpp)
  target_sources(platform_test PRIVATE linux_test.cpp)
  target_compile_definitions(platform_test PRIVATE OVERSIZED="$<TARGET_FILE:oversized>")
  add_dependencies(platform_test oversized)
endif()
