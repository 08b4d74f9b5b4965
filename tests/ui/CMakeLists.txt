find_package(Qt6 REQUIRED COMPONENTS Test LinguistTools)

file(GLOB files CONFIGURE_DEPENDS *.cpp)
add_executable(ui_tests ${files})
target_link_libraries(ui_tests PRIVATE host test_support Qt6::Test)
# Unoptimised, to build faster. That rules out the precompiled header, which is optimised.
target_compile_options(ui_tests PRIVATE -O0)
add_dependencies(ui_tests clawdcursor)
add_test(NAME ui COMMAND ui_tests)

add_test(NAME ui_translations
    COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/check_translations.py
        $<TARGET_FILE:Qt6::lupdate> ${PROJECT_SOURCE_DIR})
add_test(NAME core_translations
    COMMAND /usr/bin/python3 -B ${PROJECT_SOURCE_DIR}/translations/core_messages.py --check)
