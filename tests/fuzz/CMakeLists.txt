clawd_library(fuzz_checks . USES runs server)
target_compile_definitions(fuzz_checks PRIVATE CLAWD_SEEDS="${CMAKE_CURRENT_SOURCE_DIR}/seeds")

# Every build compiles the entry point; only that of scripts/fuzz has libFuzzer to link it with.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(fuzzer main.cpp)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
    # Otherwise nearly all time goes on the edit distances behind "Nearest:" in errors.
    target_compile_options(base PRIVATE -O2 -fno-sanitize=fuzzer-no-link)
else()
    add_library(fuzzer OBJECT main.cpp)
endif()
target_link_libraries(fuzzer PRIVATE fuzz_checks)
