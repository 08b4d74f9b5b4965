# For scripts/labels.
add_executable(judge_labels judge_labels.cpp)
target_link_libraries(judge_labels PRIVATE safety)
