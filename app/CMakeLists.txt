clawd_library(inspect inspect USES agent runs)
file(GLOB sample_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/sample/*)
qt_add_resources(inspect sample PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${sample_files})
clawd_library(ui ui USES inspect Qt6::Widgets)
include(${PROJECT_SOURCE_DIR}/translations/Translations.cmake)
clawd_library(host host USES overlay runs server tools ui platform
    HIDES tesseract_backend speech_backend cdp_backend llm_backend background_backend)
clawd_library(cli cli USES host)

add_executable(clawdcursor main.cpp)
target_compile_definitions(clawdcursor PRIVATE CLAWD_VERSION="${PROJECT_VERSION}")
target_link_libraries(clawdcursor PRIVATE cli)

# A program of its own, since no tool may act on clawdcursor's windows.
add_executable(clawd-sample sample/main.cpp)
target_link_libraries(clawd-sample PRIVATE Qt6::Widgets)
add_dependencies(clawdcursor clawd-sample)
