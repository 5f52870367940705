# Debian has no libyaml for MinGW, so scripts/build-windows unpacks its source package.
set(LibYAML_SOURCE_DIR "${PROJECT_SOURCE_DIR}/build/sources/libyaml"
  CACHE PATH "The unpacked source of libyaml")
if(NOT EXISTS "${LibYAML_SOURCE_DIR}/include/yaml.h")
  message(FATAL_ERROR "Run scripts/build-windows, or unpack libyaml into ${LibYAML_SOURCE_DIR}")
endif()
enable_language(C)
# Only the parser is needed. The version is for yaml_get_version, which Cirno does not call.
set(libyaml_sources api.c parser.c reader.c scanner.c)
list(TRANSFORM libyaml_sources PREPEND "${LibYAML_SOURCE_DIR}/src/")
add_library(libyaml STATIC ${libyaml_sources})
set_target_properties(libyaml PROPERTIES UNITY_BUILD OFF PREFIX "")
target_include_directories(libyaml SYSTEM PUBLIC "${LibYAML_SOURCE_DIR}/include")
target_compile_definitions(libyaml PUBLIC YAML_DECLARE_STATIC
  PRIVATE YAML_VERSION_STRING="" YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=0 YAML_VERSION_PATCH=0)
add_library(LibYAML::LibYAML ALIAS libyaml)
set(LibYAML_FOUND TRUE)
