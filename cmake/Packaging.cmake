# What `cmake --install` copies, and what `cpack` makes a .deb and a .tar.gz of.
include(GNUInstallDirs)

if(WIN32)
  # One folder, with the program on top.
  set(CMAKE_INSTALL_BINDIR .)
  set(CMAKE_INSTALL_DOCDIR .)
endif()

install(TARGETS cirno)
# Laid out as in the source, so that links between the pages work.
install(FILES LICENSE README.md README.zh-CN.md TYPE DOC OPTIONAL)
install(DIRECTORY docs examples TYPE DOC OPTIONAL)
include("${CMAKE_CURRENT_LIST_DIR}/Notices.cmake")

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_VENDOR "The Cirno authors")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}")
set(CPACK_PACKAGE_DESCRIPTION
  "Finds where a solution goes wrong, on a small input, and grades a class.\nFor P7506 it also plays, explains, validates and generates games.")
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
