cirno_room(repair
  SOURCES baselines.cpp board_source.cpp condition_edits.cpp constant_edits.cpp
          declaration_edits.cpp leads.cpp locator.cpp name_edits.cpp operator_edits.cpp
          order_edits.cpp patch.cpp proposals.cpp ranking.cpp search.cpp sites.cpp
          statement_edits.cpp suspicion.cpp switchboard.cpp text_edits.cpp workshop.cpp
  USES source)
