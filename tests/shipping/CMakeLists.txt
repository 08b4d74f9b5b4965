# What users meet around the program: its help, manual, OpenAPI document and installation.
foreach(name commands completion install manual openapi)
    add_test(NAME shipping_${name} COMMAND /usr/bin/python3 -B -m unittest test_${name}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(shipping_${name} PROPERTIES ENVIRONMENT CLAWD_PROGRAM=$<TARGET_FILE:clawdcursor>)
endforeach()
add_test(NAME portability COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/portability.sh)
