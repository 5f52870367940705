# Debian has no minizip for MinGW, so scripts/build-windows unpacks its source package.
set(Minizip_SOURCE_DIR "${PROJECT_SOURCE_DIR}/build/sources/minizip"
  CACHE PATH "The unpacked source of minizip, in a folder of that name")
if(NOT EXISTS "${Minizip_SOURCE_DIR}/unzip.h")
  message(FATAL_ERROR "Run scripts/build-windows, or unpack minizip into ${Minizip_SOURCE_DIR}")
endif()
find_package(ZLIB REQUIRED)
enable_language(C)
add_library(minizip STATIC "${Minizip_SOURCE_DIR}/ioapi.c" "${Minizip_SOURCE_DIR}/unzip.c")
set_target_properties(minizip PROPERTIES UNITY_BUILD OFF)
target_include_directories(minizip SYSTEM PUBLIC "${Minizip_SOURCE_DIR}/..")
target_link_libraries(minizip PUBLIC ZLIB::ZLIB)
add_library(Minizip::Minizip ALIAS minizip)
set(Minizip_FOUND TRUE)
