if(WIN32)
  set(system_sources
    windows/console.cpp windows/job.cpp windows/process.cpp windows/program_streams.cpp
    windows/sandbox.cpp windows/start.cpp windows/system.cpp windows/text.cpp windows/toolchain.cpp)
else()
  set(system_sources
    linux/call_filter.cpp linux/descriptor.cpp linux/keeper.cpp linux/launcher.cpp
    linux/local_text.cpp linux/process.cpp linux/sandbox.cpp linux/sandbox_view.cpp
    linux/system.cpp linux/toolchain.cpp linux/tree.cpp linux/ulimit.cpp)
endif()

string(TOLOWER "${CMAKE_SYSTEM_NAME}" system)
cirno_embed(cirno::platform::confinement_source ${system}/confinement.c)

cirno_room(platform COLD
  SOURCES files.cpp folders.cpp local_text.cpp read_mark.cpp usage.cpp ${system_sources}
          "${CMAKE_CURRENT_BINARY_DIR}/confinement_source.cpp"
  USES judge)
target_link_libraries(cirno_platform PUBLIC Threads::Threads "$<$<BOOL:${WIN32}>:ntdll;psapi>")
if(NOT WIN32)
  find_package(Seccomp REQUIRED)
  target_link_libraries(cirno_platform PRIVATE Seccomp::Seccomp)
endif()
