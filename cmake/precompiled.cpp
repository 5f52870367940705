// CMake needs a source to hang precompiled headers on.
