cirno_room(p7506/rules
  SOURCES engine.cpp fast_rules.cpp rule_names.cpp
  USES base)

# The tables of the fast path are worked out at compile time.
set_source_files_properties(fast_rules.cpp PROPERTIES COMPILE_OPTIONS
  "$<IF:$<CXX_COMPILER_ID:GNU>,-fconstexpr-ops-limit=1000000000,-fconstexpr-steps=1000000000>")
