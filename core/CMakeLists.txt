pkg_check_modules(XCB REQUIRED IMPORTED_TARGET
    xcb xcb-xtest xcb-shm xcb-randr xcb-xkb xcb-xfixes xcb-res xcb-xinput xcb-composite xcb-shape
    xkbcommon xkbcommon-x11)
pkg_check_modules(DBUS REQUIRED IMPORTED_TARGET GLOBAL dbus-1)
# Only for the protocol's constants; the library is not linked.
pkg_check_modules(ATSPI REQUIRED atspi-2)
pkg_check_modules(TESSERACT REQUIRED IMPORTED_TARGET tesseract)

clawd_library(base base USES Qt6::Core)
clawd_library(model model USES base Qt6::Gui)
clawd_library(reading_ports ports/reading USES model)
clawd_library(acting_ports ports/acting USES model)
clawd_library(showing_ports ports/showing USES model)

clawd_library(tesseract_backend backends/tesseract USES reading_ports HIDES PkgConfig::TESSERACT)
clawd_library(x11_backend backends/x11 USES reading_ports acting_ports showing_ports HIDES PkgConfig::XCB)
clawd_library(atspi_backend backends/atspi USES reading_ports acting_ports HIDES PkgConfig::DBUS)
target_include_directories(atspi_backend SYSTEM PRIVATE ${ATSPI_INCLUDE_DIRS})
clawd_library(freedesktop_backend backends/freedesktop USES reading_ports acting_ports)
clawd_library(notifications_backend backends/notifications USES showing_ports HIDES Qt6::DBus)
clawd_library(speech_backend backends/speech USES showing_ports)
add_executable(clawdcursor-voice backends/speech/main.cpp)
target_link_libraries(clawdcursor-voice PRIVATE Qt6::TextToSpeech)
add_dependencies(speech_backend clawdcursor-voice)
clawd_library(private_desktop backends/private_desktop USES base HIDES x11_backend atspi_backend)

clawd_library(locate locate USES reading_ports)
clawd_library(safety safety USES locate acting_ports)
clawd_library(runtime runtime USES safety showing_ports)
clawd_library(tools tools USES runtime)
