# Installs the notices of the libraries that are compiled into the program, as their Debian packages
# give them. scripts/check-notices holds this list against what the build has read.
set(libraries libcli11-dev libfmt-dev libminizip-dev libutfcpp-dev libyaml-dev nlohmann-json3-dev)
if(WIN32)
  list(APPEND libraries gcc-mingw-w64-base libz-mingw-w64-dev mingw-w64-common)
else()
  list(APPEND libraries libc6 libseccomp-dev libstdc++6 zlib1g-dev)
endif()

set(notices "${CMAKE_INSTALL_DOCDIR}/notices")
set(library_versions "")
set(licences "")
foreach(package IN LISTS libraries)
  set(notice "/usr/share/doc/${package}/copyright")
  if(NOT EXISTS "${notice}")
    message(STATUS "There is no ${notice}; add this library's notice before you hand Cirno out")
    continue()
  endif()
  file(REAL_PATH "${notice}" notice)
  install(FILES "${notice}" DESTINATION "${notices}" RENAME "${package}")
  # An upgrade of the package changes the version below.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${notice}")
  execute_process(COMMAND dpkg-query -W "-f=\${source:Package}=\${source:Version}\n" "${package}"
                  OUTPUT_VARIABLE source ERROR_QUIET)
  string(REGEX MATCH "[^\n]*" source "${source}\n")
  string(APPEND library_versions "  ${package}: ${source}\n")
  # Debian's notices only point to the longer licences.
  file(READ "${notice}" text)
  string(REGEX MATCHALL "common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]" named "${text}")
  list(APPEND licences ${named})
endforeach()

list(REMOVE_DUPLICATES licences)
foreach(licence IN LISTS licences)
  file(REAL_PATH "/usr/share/${licence}" text)
  cmake_path(GET licence FILENAME name)
  install(FILES "${text}" DESTINATION "${notices}/common-licenses" RENAME "${name}" OPTIONAL)
endforeach()

configure_file(packaging/notices.txt.in notices/README.txt @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/notices/README.txt" DESTINATION "${notices}")
