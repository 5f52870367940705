cirno_embed(cirno::switch_source switch.c)
cirno_room(repair
  SOURCES baselines.cpp board.cpp board_source.cpp condition_edits.cpp constant_edits.cpp
          cpp_workshop.cpp declaration_edits.cpp leads.cpp locator.cpp name_edits.cpp
          operator_edits.cpp order_edits.cpp patch.cpp proposals.cpp ranking.cpp relay.cpp
          search.cpp sites.cpp statement_edits.cpp suspicion.cpp switchboard.cpp text_edits.cpp
          wording.cpp workshop.cpp switch_source.cpp
  USES source)
