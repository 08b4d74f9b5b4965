# What `cmake --install` puts where. Translations, guides and page scripts are inside the program.
include(GNUInstallDirs)
set(packaging ${CMAKE_CURRENT_LIST_DIR})
set(share ${CMAKE_INSTALL_DATADIR})

# The program looks for its helper and the sample in its own folder.
install(TARGETS clawdcursor clawdcursor-voice clawd-sample)

install(FILES ${packaging}/clawdcursor.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES ${packaging}/org.clawdcursor.clawdcursor.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${packaging}/completion.bash DESTINATION ${share}/bash-completion/completions RENAME clawdcursor)
install(FILES resources/skill/SKILL.md DESTINATION ${share}/clawdcursor/skills/clawdcursor)
install(PROGRAMS scripts/demo DESTINATION ${share}/clawdcursor)
# Where Debian's Python looks, with the metadata by which pytest finds the plugin.
set(python lib/python3/dist-packages)
install(DIRECTORY clients/python/clawdcursor DESTINATION ${python} PATTERN __pycache__ EXCLUDE)
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC USE_SOURCE_PERMISSIONS)

configure_file(${packaging}/InstallGenerated.cmake.in InstallGenerated.cmake @ONLY)
install(CODE [[set(built_program "$<TARGET_FILE:clawdcursor>")]])
install(SCRIPT ${CMAKE_BINARY_DIR}/InstallGenerated.cmake)
