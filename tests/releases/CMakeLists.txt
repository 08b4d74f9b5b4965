# Holds this build to every release under pins/.
add_test(NAME releases COMMAND /usr/bin/python3 -B -m unittest test_comparison test_releases
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(releases PROPERTIES
    ENVIRONMENT "CLAWD_PROGRAM=$<TARGET_FILE:clawdcursor>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/shipping")
