# What `cmake --install` copies, and what `cpack` makes a .deb and a .tar.gz of.
include(GNUInstallDirs)

# These libraries are compiled into the program, and ask that their notices go with it.
set(libraries libcli11-dev libfmt-dev nlohmann-json3-dev zlib1g-dev)
if(WIN32)
  # One folder, with the program on top.
  set(CMAKE_INSTALL_BINDIR .)
  set(CMAKE_INSTALL_DOCDIR .)
  list(APPEND libraries mingw-w64-common)
else()
  list(APPEND libraries libc6 libseccomp-dev)
endif()

install(TARGETS cirno)
# Laid out as in the source, so that links between the pages work.
install(FILES LICENSE README.md README.zh-CN.md TYPE DOC OPTIONAL)
install(DIRECTORY docs examples TYPE DOC OPTIONAL)
foreach(package IN LISTS libraries)
  install(FILES "/usr/share/doc/${package}/copyright"
          DESTINATION "${CMAKE_INSTALL_DOCDIR}/notices" RENAME "${package}" OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_VENDOR "The Cirno authors")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}")
set(CPACK_PACKAGE_DESCRIPTION
  "Plays and explains games of the problem, validates and generates inputs,\nfinds where a solution goes wrong, and grades a class.")
string(TOLOWER "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_SYSTEM_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, bubblewrap")
if(NOT CIRNO_STATIC)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
include(CPack)
