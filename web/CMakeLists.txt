add_library(page_reports STATIC engine/names.cpp engine/page_sheet.cpp engine/report_view.cpp)
target_include_directories(page_reports PUBLIC engine)
target_link_libraries(page_reports PUBLIC
  cirno_report cirno_p7506_problem nlohmann_json::nlohmann_json)
target_compile_options(page_reports PUBLIC $<$<BOOL:${CIRNO_WERROR}>:-Werror>)
target_link_options(page_reports INTERFACE
  --bind --no-entry
  -sMODULARIZE=1 -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=wasmBinary
  -sALLOW_MEMORY_GROWTH=1 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0)

# Each gives a .js and a .wasm. The engine goes into the page, and the loop beside the compiler.
add_executable(engine engine/bindings.cpp engine/match.cpp engine/timeline.cpp engine/views.cpp)
add_executable(loop loop/bindings.cpp loop/page_compiler.cpp loop/page_executor.cpp
                    loop/own_problem.cpp)
target_link_libraries(engine PRIVATE page_reports)
target_link_libraries(loop PRIVATE page_reports cirno_custom)
# Every visit loads the engine, so size counts for more than speed in all but the rooms.
target_compile_options(page_reports PUBLIC -Oz)
target_link_options(engine PRIVATE -Oz)
