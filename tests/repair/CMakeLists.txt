cirno_test(repair SOURCES edits_test.cpp patch_test.cpp ranking_test.cpp relay_test.cpp
                          search_test.cpp switchboard_test.cpp)
