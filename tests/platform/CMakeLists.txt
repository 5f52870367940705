add_executable(unruly unruly.cpp)
target_link_libraries(unruly PRIVATE Threads::Threads)
# The optimiser would remove the faults.
target_compile_options(unruly PRIVATE -O0)

add_executable(process_caller caller.cpp)
target_link_libraries(process_caller PRIVATE cirno_platform)

# The C++ compiler builds the confinement, as the user's does.
string(TOLOWER "${CMAKE_SYSTEM_NAME}" system)
set(confinement "${PROJECT_SOURCE_DIR}/src/platform/${system}/confinement.c")
add_custom_command(OUTPUT confinement.o DEPENDS "${confinement}"
  COMMAND "${CMAKE_CXX_COMPILER}" -Wall -Wextra -Werror -fPIC -x c -c "${confinement}" -o confinement.o)
add_library(meddling OBJECT meddler.cpp)
target_compile_options(meddling PRIVATE -O0)
add_executable(meddler $<TARGET_OBJECTS:meddling>)
add_executable(confined_meddler $<TARGET_OBJECTS:meddling> confinement.o)

cirno_test(platform SOURCES confinement_test.cpp limits_test.cpp run_test.cpp)
target_compile_definitions(platform_test PRIVATE
  UNRULY="$<TARGET_FILE:unruly>" CALLER="$<TARGET_FILE:process_caller>"
  MEDDLER="$<TARGET_FILE:meddler>" CONFINED_MEDDLER="$<TARGET_FILE:confined_meddler>")
add_dependencies(platform_test unruly process_caller meddler confined_meddler)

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
