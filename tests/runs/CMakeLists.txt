# `run` and `test` from the command line and over REST, on the manual's example and on sheets from real programs.
foreach(name sheets rows testing)
    add_test(NAME runs_${name} COMMAND /usr/bin/python3 -B -m unittest test_${name}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(runs_${name} PROPERTIES ENVIRONMENT
        "CLAWD_PROGRAM=$<TARGET_FILE:clawdcursor>;PYTHONPATH=../shipping:../releases")
endforeach()
