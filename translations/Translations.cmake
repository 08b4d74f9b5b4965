# Compiles the translations into the ui library. `update_translations` brings the .ts files up to date.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

set(catalogues ${CMAKE_CURRENT_LIST_DIR}/clawdcursor_de.ts ${CMAKE_CURRENT_LIST_DIR}/clawdcursor_zh_CN.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
qt_add_resources(ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
# Core's messages are matched against their English templates, which a compiled catalogue no longer lists.
qt_add_resources(ui core_translations PREFIX /translations BASE ${CMAKE_CURRENT_LIST_DIR}
    FILES ${CMAKE_CURRENT_LIST_DIR}/core_de.ts ${CMAKE_CURRENT_LIST_DIR}/core_zh_CN.ts)

add_custom_target(update_translations
    COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_LIST_DIR}/core_messages.py --update
    COMMAND Qt6::lupdate -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/app
        ${PROJECT_SOURCE_DIR}/recorder/show -ts ${catalogues})
