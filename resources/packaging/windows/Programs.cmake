# What the programs need on Windows.
enable_language(RC)
add_library(manifest OBJECT ${CMAKE_CURRENT_LIST_DIR}/program.rc)
target_include_directories(manifest PRIVATE ${CMAKE_CURRENT_LIST_DIR})
target_link_libraries(clawdcursor PRIVATE manifest)
target_link_libraries(clawd-sample PRIVATE manifest)
set_target_properties(clawd-sample PROPERTIES WIN32_EXECUTABLE ON)
