find_package(benchmark REQUIRED)

add_executable(stages stages.cpp)
target_link_libraries(stages PRIVATE cirno_p7506_generate benchmark::benchmark_main)

add_executable(race race.cpp)
target_link_libraries(race PRIVATE cirno_options)
target_link_options(race PRIVATE -static)

add_executable(strength mutants.cpp strength.cpp)
target_link_libraries(strength PRIVATE cirno_native cirno_p7506_problem)

add_executable(alone alone.cpp)
target_link_libraries(alone PRIVATE cirno_platform cirno_p7506_problem)

add_library(classroom STATIC classic_problems.cpp classroom.cpp)
target_link_libraries(classroom PUBLIC cirno_custom cirno_native)

add_executable(faults_shown faults_shown.cpp)
target_link_libraries(faults_shown PRIVATE classroom cirno_p7506_problem)

add_executable(lines_found lines_found.cpp)
target_link_libraries(lines_found PRIVATE classroom cirno_p7506_problem)

add_executable(edit_rate edit_rate.cpp)
target_link_libraries(edit_rate PRIVATE cirno_native cirno_p7506_problem)

add_executable(inputs_shrunk inputs_shrunk.cpp)
target_link_libraries(inputs_shrunk PRIVATE classroom)
