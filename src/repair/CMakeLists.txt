cirno_room(repair
  SOURCES baselines.cpp board_source.cpp condition_edits.cpp constant_edits.cpp contest.cpp declaration_edits.cpp
          declarations.cpp expressions.cpp leads.cpp locator.cpp name_edits.cpp
          operator_edits.cpp order_edits.cpp outline.cpp patch.cpp proposals.cpp read_outline.cpp
          search.cpp sites.cpp statement_edits.cpp suspicion.cpp switchboard.cpp text_edits.cpp
          tokens.cpp types.cpp workshop.cpp
  USES diagnose)
