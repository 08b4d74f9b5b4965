# The programs that the tests in this folder run under Wine.
find_package(GTest REQUIRED)
set(tests ${PROJECT_SOURCE_DIR}/tests)

add_library(test_support OBJECT ${tests}/support/Checks.cpp ${tests}/support/Refusals.cpp ${tests}/support/main.cpp)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC base GTest::gtest)
target_compile_definitions(test_support PRIVATE CLAWD_TESTS_FOLDER="Z:${tests}")

function(clawd_test_program name folder without)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER files EXCLUDE REGEX "/(${without})Test\\.cpp$")
    add_executable(${name} ${files})
    target_link_libraries(${name} PRIVATE test_support manifest ${ARGN})
    target_compile_options(${name} PRIVATE -O0)
endfunction()

# Linux's conventions are plain data, which the fakes use everywhere.
add_library(linux_conventions OBJECT ${PROJECT_SOURCE_DIR}/core/backends/freedesktop/LinuxConventions.cpp)
target_link_libraries(linux_conventions PRIVATE test_support reading_ports)
clawd_library(fuzz_checks ${tests}/fuzz USES runs server)
target_compile_definitions(fuzz_checks PRIVATE CLAWD_SEEDS="Z:${tests}/fuzz/seeds")

set(of_linux "AtspiParts|BusMessage|DesktopEntry|LinuxStorage|TreeCache|WaylandParts")
clawd_test_program(unit_tests ${tests}/unit ${of_linux}
    fuzz_checks linux_conventions llm_backend overlay runs tools windows_rules)
clawd_test_program(pipeline_tests ${tests}/pipeline "" agent linux_conventions runs)
clawd_test_program(backend_tests backend "" windows_trees platform Qt6::Network comctl32 oleacc)

add_executable(form WIN32 form/main.cpp)
target_link_libraries(form PRIVATE comctl32)
target_link_options(form PRIVATE -static)
