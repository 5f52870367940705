add_library(cirno_test_support STATIC command_test.cpp games.cpp paths.cpp)
target_include_directories(cirno_test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(cirno_test_support PUBLIC
  cirno_platform cirno_report cirno_p7506_problem cirno_test_options)
target_precompile_headers(cirno_test_support REUSE_FROM cirno_test_headers)
target_compile_definitions(cirno_test_support PUBLIC CIRNO_SANITIZED=$<BOOL:${CIRNO_SANITIZE}>)
set_property(SOURCE paths.cpp PROPERTY COMPILE_DEFINITIONS
  SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
  BUILD_FOLDER="${PROJECT_BINARY_DIR}"
  SOLUTIONS_FOLDER="${CIRNO_SOLUTIONS_FOLDER}"
  PROGRAM_SUFFIX="${CMAKE_EXECUTABLE_SUFFIX}")
