# The Python client against real hosts, the scripts that `export` writes for it, and its package.
foreach(name client export package)
    add_test(NAME python_${name} COMMAND /usr/bin/python3 -B -m unittest test_${name}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(python_${name} PROPERTIES ENVIRONMENT
        "CLAWD_PROGRAM=$<TARGET_FILE:clawdcursor>;PYTHONPATH=../shipping:../releases:../runs:../../clients/python")
endforeach()
