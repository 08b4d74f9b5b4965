add_executable(ocr_tests RecognizerTest.cpp ReadingTest.cpp LabelsTest.cpp IconsTest.cpp NumbersTest.cpp)
target_link_libraries(ocr_tests PRIVATE tesseract_backend GTest::gtest)
add_test(NAME ocr_tests COMMAND ocr_tests)

add_executable(ocr_dump ocr_dump.cpp)
target_link_libraries(ocr_dump PRIVATE tesseract_backend)

# Debian's own Python, as that is where pyatspi is installed.
add_test(NAME ocr_accuracy
    COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/accuracy.py $<TARGET_FILE:ocr_dump> held-out --verbose)
set_tests_properties(ocr_accuracy PROPERTIES TIMEOUT 300)
