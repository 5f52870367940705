# Programs for the tests to judge: the example solution, and patches of it. See README.md.
set(CIRNO_SOLUTIONS_FOLDER "${PROJECT_BINARY_DIR}" CACHE PATH "The build that has the solutions")
if(NOT CIRNO_SOLUTIONS_FOLDER STREQUAL PROJECT_BINARY_DIR)
  return()
endif()

find_program(PATCH_PROGRAM patch REQUIRED)
set(example_source "${PROJECT_SOURCE_DIR}/examples/solution.cpp")

# cirno_solution(TARGET SOURCE PROGRAM) builds a student's program, without Cirno's own flags.
function(cirno_solution target source program)
  cmake_path(GET program PARENT_PATH folder)
  cmake_path(GET program FILENAME name)
  add_executable(${target} "${source}")
  target_compile_definitions(${target} PRIVATE ONLINE_JUDGE)
  target_compile_options(${target} PRIVATE -O1 -w)
  if(MINGW)
    target_link_options(${target} PRIVATE -static)
  endif()
  set_target_properties(${target} PROPERTIES
    CXX_STANDARD 14
    EXPORT_COMPILE_COMMANDS OFF
    OUTPUT_NAME "${name}"
    RUNTIME_OUTPUT_DIRECTORY "${folder}")
endfunction()

# cirno_patched_solutions(KIND) makes the target KIND_solutions, which turns each
# tests/KIND/NAME.patch into KIND/NAME.cpp and the program KIND/NAME in the build folder.
function(cirno_patched_solutions kind)
  set(folder "${PROJECT_BINARY_DIR}/${kind}")
  file(MAKE_DIRECTORY "${folder}")
  file(GLOB patches "${PROJECT_SOURCE_DIR}/tests/${kind}/*.patch")
  # The glob's own CONFIGURE_DEPENDS would give every run of scripts/run work to do.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tests/${kind}")
  add_custom_target(${kind}_solutions ALL)
  foreach(patch IN LISTS patches)
    cmake_path(GET patch STEM name)
    set(source "${folder}/${name}.cpp")
    # No fuzz, and a rename at the end: a stale patch stops the build and leaves no source.
    add_custom_command(OUTPUT "${source}"
      COMMAND "${PATCH_PROGRAM}" --quiet --force --fuzz=0 --reject-file=- --no-backup-if-mismatch
              "--output=${source}.part" "--input=${patch}" "${example_source}"
      COMMAND "${CMAKE_COMMAND}" -E rename "${source}.part" "${source}"
      DEPENDS "${example_source}" "${patch}"
      COMMENT "Applying ${kind}/${name}.patch"
      VERBATIM)
    cirno_solution(${kind}_${name} "${source}" "${folder}/${name}")
    if(WIN32 AND NOT name IN_LIST named_by_windows_tests)
      set_target_properties(${kind}_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
    else()
      add_dependencies(${kind}_solutions ${kind}_${name})
    endif()
  endforeach()
endfunction()

set(named_by_windows_tests
  b19-as-b9 direction-kept division-truncates double-kept double-tie-order limit)
cirno_solution(example_solution "${example_source}" "${PROJECT_BINARY_DIR}/example_solution")
cirno_patched_solutions(wrong)
cirno_patched_solutions(right)

set(published_source "${PROJECT_SOURCE_DIR}/../shared/published/solution.cpp")
if(EXISTS "${published_source}")
  cirno_solution(published_solution "${published_source}" "${PROJECT_BINARY_DIR}/published_solution")
endif()
