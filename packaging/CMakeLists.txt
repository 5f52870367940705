# Shell completion and man pages, from the commands' own definitions.
add_executable(write_manuals completion.cpp man_page.cpp write_manuals.cpp)
target_link_libraries(write_manuals PRIVATE cirno_cli)
cirno_product(write_manuals)

set(manuals bash-completion/completions/cirno zsh/vendor-completions/_cirno man/man1/cirno.1
            man/zh_CN/man1/cirno.1)
list(TRANSFORM manuals PREPEND "${CMAKE_CURRENT_BINARY_DIR}/share/")
add_custom_command(OUTPUT ${manuals} COMMAND write_manuals ${manuals} DEPENDS write_manuals VERBATIM)
add_custom_target(manuals DEPENDS ${manuals})
add_dependencies(cirno manuals)
install(DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/share/" TYPE DATA)
