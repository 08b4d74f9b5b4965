find_package(GTest REQUIRED)

clawd_library(test_support support USES session_backend atspi_backend GTest::gtest Qt6::Gui Qt6::Network
    HIDES private_desktop x11_backend freedesktop_backend)
target_compile_definitions(test_support PRIVATE
    CLAWD_PROGRAM="$<TARGET_FILE:clawdcursor>" CLAWD_TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")

function(clawd_test_program name folder)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${name} ${files} ${PROJECT_SOURCE_DIR}/tests/support/main.cpp)
    target_link_libraries(${name} PRIVATE test_support ${ARGN})
    # Tests spend their time waiting, and optimising them doubles the build. That rules out the
    # precompiled header, which is optimised.
    target_compile_options(${name} PRIVATE -O0)
endfunction()

clawd_test_program(unit_tests unit fuzz_checks llm_backend overlay runs tools atspi_backend freedesktop_backend
    wayland_backend windows_rules PkgConfig::DBUS)
add_test(NAME unit COMMAND unit_tests)

clawd_test_program(pipeline_tests pipeline agent runs freedesktop_backend)
add_test(NAME pipeline COMMAND pipeline_tests)

clawd_test_program(e2e_tests e2e atspi_backend dbus_backend gnome_backend wayland_backend x11_backend)
add_dependencies(e2e_tests clawdcursor)
foreach(suite Tasks Coordinates Mcp Http Commands Approval Stop Typing Targets Trees Calc Recovery Gestures)
    string(TOLOWER ${suite} name)
    add_test(NAME e2e_${name} COMMAND e2e_tests --gtest_filter=${suite}.*)
endforeach()
add_test(NAME e2e_overlay COMMAND e2e_tests --gtest_filter=Overlay.*:Overlay/*)
add_test(NAME e2e_host_life COMMAND e2e_tests --gtest_filter=HostLife.*:HostLife/*)
add_test(NAME e2e_tree_switches COMMAND e2e_tests --gtest_filter=TreeSwitches.*)
add_test(NAME e2e_input_methods COMMAND e2e_tests --gtest_filter=Each/InputMethods.*:GnomeInputMethod.*)
add_test(NAME e2e_cached_trees COMMAND e2e_tests --gtest_filter=CachedTrees.*)
add_test(NAME e2e_bridge COMMAND e2e_tests --gtest_filter=Bridge.*)
# Other tests' hosts take the default port while it is free.
add_test(NAME e2e_default_bridge COMMAND e2e_tests --gtest_filter=DefaultBridge.*)
set_tests_properties(e2e_default_bridge PROPERTIES RUN_SERIAL TRUE)
# scripts/conformance runs the whole matrix.
add_test(NAME e2e_conformance COMMAND e2e_tests --gtest_filter=Pairwise/*)

# KWin is left to `scripts/conformance wayland`.
add_test(NAME e2e_wayland COMMAND e2e_tests --gtest_filter=WaylandAdmission.*:WaylandDialogs.*:WaylandGnome.*:Each/Wayland.*-*/kwin)
add_test(NAME e2e_wayland_conformance COMMAND e2e_tests --gtest_filter=WaylandQuick/*)

clawd_test_program(browser_tests browser)
add_dependencies(browser_tests clawdcursor)
add_test(NAME browser COMMAND browser_tests)

clawd_test_program(recording_tests recording recorder x11_backend atspi_backend freedesktop_backend)
add_dependencies(recording_tests clawdcursor)
add_test(NAME recording COMMAND recording_tests --gtest_filter=-*/Drift.*:*/Refusals.*:*/Controls.*)
# `scripts/conformance controls` runs every toolkit.
add_test(NAME recording_controls COMMAND recording_tests --gtest_filter=Some/Controls.*)
# scripts/drift and scripts/refusals run the whole benchmarks.
add_test(NAME recording_drift COMMAND recording_tests --gtest_filter=Quick/*)

clawd_test_program(agent_tests agent llm_backend)
add_dependencies(agent_tests clawdcursor)
add_test(NAME agent COMMAND agent_tests)

add_test(NAME demonstration COMMAND ${PROJECT_SOURCE_DIR}/scripts/demo $<TARGET_FILE:clawdcursor>)

add_subdirectory(fuzz)
add_subdirectory(shipping)
add_subdirectory(releases)
add_subdirectory(runs)
add_subdirectory(python)
add_subdirectory(ocr)
add_subdirectory(ui)
add_subdirectory(labels)

# The longest go first, so that none is left running alone at the end.
set_tests_properties(e2e_wayland_conformance PROPERTIES COST 2)
set_tests_properties(e2e_conformance e2e_wayland recording browser PROPERTIES COST 1)
