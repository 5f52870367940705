cirno_room(source COLD
  SOURCES argument_order.cpp
          compiler_messages.cpp declarations.cpp expressions.cpp lexer.cpp outline.cpp
          read_outline.cpp run_hints.cpp sanitizer_report.cpp source_hints.cpp source_text.cpp
          tokens.cpp types.cpp
  USES judge)
