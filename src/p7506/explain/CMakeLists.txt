cirno_room(p7506/explain
  SOURCES clauses.cpp coverage_table.cpp data_gaps.cpp explain.cpp game_terms.cpp lesson.cpp
          wrong_line_text.cpp
  USES p7506/shrink)
