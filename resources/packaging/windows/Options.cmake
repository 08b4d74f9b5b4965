# How the build differs on Windows.

# A build without these has no REST, or no speech, and says so when asked for them.
find_package(Qt6 QUIET OPTIONAL_COMPONENTS HttpServer Multimedia TextToSpeech)
file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/definitions.txt definitions)
add_compile_definitions(${definitions})
# A unity file has more sections than a plain object file holds.
add_compile_options(-Wa,-mbig-obj)
