cirno_embed(cirno::switch_source switch.c)
cirno_embed_folder(cirno::python_scripts python py)
cirno_room(repair COLD
  SOURCES baselines.cpp board.cpp board_relay.cpp board_source.cpp chain.cpp condition_edits.cpp constant_edits.cpp
          cpp_workshop.cpp declaration_edits.cpp expression_edits.cpp format_calls.cpp
          format_edits.cpp guard_edits.cpp joint_edits.cpp leads.cpp library_edits.cpp locator.cpp
          name_edits.cpp new_tests.cpp operator_edits.cpp order_edits.cpp patch.cpp places.cpp
          proposals.cpp ranking.cpp search.cpp search_on_boards.cpp
          sites.cpp statement_edits.cpp steps.cpp
          suspicion.cpp switchboard.cpp text_edits.cpp type_edits.cpp vocabulary.cpp wording.cpp
          workshop.cpp "${CMAKE_CURRENT_BINARY_DIR}/switch_source.cpp"
          python_player.cpp python_workshop.cpp "${CMAKE_CURRENT_BINARY_DIR}/python_scripts.cpp"
  USES source)
