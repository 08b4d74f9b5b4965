add_executable(ocr_dump ocr_dump.cpp)
target_link_libraries(ocr_dump PRIVATE tesseract_backend)
