pkg_check_modules(XCB REQUIRED IMPORTED_TARGET
    xcb xcb-xtest xcb-shm xcb-randr xcb-xkb xcb-xfixes xcb-res xcb-xinput xcb-composite xcb-shape xcb-record
    xkbcommon xkbcommon-x11)
pkg_check_modules(DBUS REQUIRED IMPORTED_TARGET GLOBAL dbus-1)
pkg_check_modules(XKB REQUIRED IMPORTED_TARGET xkbcommon)
pkg_check_modules(WAYLAND REQUIRED IMPORTED_TARGET wayland-client wayland-cursor)
# Only for the protocol's constants; the library is not linked.
pkg_check_modules(ATSPI REQUIRED atspi-2)
find_package(Qt6Keychain REQUIRED)
pkg_check_modules(TESSERACT REQUIRED IMPORTED_TARGET tesseract)

clawd_library(base base USES Qt6::Core)
clawd_library(model model USES base Qt6::Gui)
clawd_library(reading_ports ports/reading USES model)
clawd_library(acting_ports ports/acting USES model)
clawd_library(showing_ports ports/showing USES model)

clawd_library(tesseract_backend backends/tesseract USES reading_ports HIDES PkgConfig::TESSERACT)
clawd_library(dbus_backend backends/dbus USES base PkgConfig::DBUS)
clawd_library(xkb_backend backends/xkb USES reading_ports HIDES PkgConfig::XKB)
clawd_library(x11_backend backends/x11 USES xkb_backend acting_ports showing_ports
    HIDES freedesktop_backend PkgConfig::XCB)
clawd_library(atspi_backend backends/atspi USES reading_ports acting_ports HIDES dbus_backend xkb_backend PkgConfig::DBUS)
target_include_directories(atspi_backend SYSTEM PRIVATE ${ATSPI_INCLUDE_DIRS})
clawd_library(freedesktop_backend backends/freedesktop USES reading_ports acting_ports)
clawd_library(compositor_backend backends/compositor USES xkb_backend acting_ports showing_ports
    HIDES freedesktop_backend)
clawd_library(gnome_backend backends/gnome USES compositor_backend HIDES dbus_backend)
file(GLOB extension CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/gnome/*.js)
qt_add_resources(gnome_backend gnome_extension PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${extension})
include(backends/wayland/Protocols.cmake)
clawd_library(wayland_backend backends/wayland USES compositor_backend
    HIDES dbus_backend wayland_protocols PkgConfig::XKB)
qt_add_resources(wayland_backend kwin_script PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/kwin/script.js)
clawd_library(session_backend backends/session USES atspi_backend compositor_backend
    HIDES x11_backend gnome_backend wayland_backend)
clawd_library(notifications_backend backends/notifications USES showing_ports HIDES Qt6::DBus)
clawd_library(speech_backend backends/speech USES reading_ports showing_ports)
add_executable(clawdcursor-voice backends/speech/main.cpp)
target_link_libraries(clawdcursor-voice PRIVATE Qt6::Multimedia Qt6::TextToSpeech)
add_dependencies(speech_backend clawdcursor-voice)
clawd_library(keychain_backend backends/keychain USES reading_ports HIDES Qt6Keychain::Qt6Keychain Qt6::DBus)
clawd_library(http_client backends/http USES base Qt6::Network)
clawd_library(llm_backend backends/llm USES reading_ports HIDES http_client)
clawd_library(background_backend backends/background USES acting_ports HIDES http_client)
clawd_library(cdp_backend backends/cdp USES reading_ports acting_ports HIDES Qt6::WebSockets)
file(GLOB page_scripts CONFIGURE_DEPENDS backends/cdp/page/*.js)
qt_add_resources(cdp_backend page_scripts PREFIX / BASE ${CMAKE_CURRENT_SOURCE_DIR}/backends/cdp FILES ${page_scripts})
clawd_library(private_desktop backends/private_desktop USES base HIDES x11_backend atspi_backend)

clawd_library(locate locate USES reading_ports)
clawd_library(safety safety USES locate acting_ports)
clawd_library(runtime runtime USES safety showing_ports)
clawd_library(guides guides USES model)
file(GLOB shipped_guides CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/guides/*.json)
qt_add_resources(guides shipped_guides PREFIX /guides BASE ${PROJECT_SOURCE_DIR}/resources/guides FILES ${shipped_guides})
clawd_library(tools tools USES runtime guides)
clawd_library(agent agent USES tools)
