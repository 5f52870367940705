find_package(CLI11 2.1 REQUIRED)

cirno_room(cli COLD
  SOURCES arguments.cpp check.cpp command_line.cpp common.cpp data_files.cpp explain.cpp fix.cpp
          game_files.cpp gen.cpp grade.cpp grade_delivery.cpp problem_choice.cpp remembered_exam.cpp
          rules.cpp run.cpp stress.cpp suite.cpp testing_options.cpp validate.cpp watch.cpp
  USES custom homework p7506/problem)
target_link_libraries(cirno_cli PRIVATE CLI11::CLI11)
target_compile_definitions(cirno_cli PRIVATE CIRNO_VERSION="${PROJECT_VERSION}")

add_executable(cirno main.cpp)
target_link_libraries(cirno PRIVATE cirno_cli)
cirno_product(cirno)
set_target_properties(cirno PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
if(WIN32)
  enable_language(RC)
  target_sources(cirno PRIVATE cirno.rc)
  set_property(SOURCE cirno.rc PROPERTY OBJECT_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/cirno.manifest")
  target_link_options(cirno PRIVATE $<$<CONFIG:Release>:-s>)
endif()
if(CIRNO_STATIC AND NOT CIRNO_SANITIZE)
  target_link_options(cirno PRIVATE -static)
endif()
