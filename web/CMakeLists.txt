# engine.js and engine.wasm, which bundle.ts puts into the page.
add_executable(engine
  engine/bindings.cpp engine/match.cpp engine/names.cpp engine/timeline.cpp engine/views.cpp)
target_link_libraries(engine PRIVATE cirno_report nlohmann_json::nlohmann_json)
if(CIRNO_WERROR)
  target_compile_options(engine PRIVATE -Werror)
endif()
target_link_options(engine PRIVATE
  --bind --no-entry
  -sMODULARIZE=1 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=wasmBinary
  -sALLOW_MEMORY_GROWTH=1 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0)
