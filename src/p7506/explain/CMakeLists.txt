cirno_room(p7506/explain
  SOURCES clauses.cpp coverage_table.cpp explain.cpp lesson.cpp wrong_line_text.cpp
  USES p7506/shrink)
