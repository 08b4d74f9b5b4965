# The Linux platform and the backends under it. Paths count from core/.
find_package(Qt6 REQUIRED COMPONENTS DBus)
pkg_check_modules(XCB REQUIRED IMPORTED_TARGET
    xcb xcb-xtest xcb-shm xcb-randr xcb-xkb xcb-xfixes xcb-res xcb-xinput xcb-composite xcb-shape xcb-record
    xkbcommon xkbcommon-x11)
pkg_check_modules(DBUS REQUIRED IMPORTED_TARGET GLOBAL dbus-1)
pkg_check_modules(XKB REQUIRED IMPORTED_TARGET xkbcommon)
pkg_check_modules(WAYLAND REQUIRED IMPORTED_TARGET wayland-client wayland-cursor)
# Only for the protocol's constants; the library is not linked.
pkg_check_modules(ATSPI REQUIRED atspi-2)

target_sources(base PRIVATE backends/linux/native/Native.cpp)

clawd_library(dbus_backend backends/dbus USES base PkgConfig::DBUS)
clawd_library(xkb_backend backends/xkb USES reading_ports HIDES PkgConfig::XKB)
clawd_library(x11_backend backends/x11 USES xkb_backend acting_ports showing_ports
    HIDES freedesktop_backend PkgConfig::XCB)
clawd_library(atspi_backend backends/atspi USES reading_ports acting_ports dbus_backend
    HIDES xkb_backend freedesktop_backend)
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
clawd_library(input_method_backend backends/input_method USES reading_ports acting_ports HIDES dbus_backend)
clawd_library(session_backend backends/session USES platform_ports compositor_backend
    HIDES atspi_backend freedesktop_backend x11_backend gnome_backend wayland_backend input_method_backend)
clawd_library(notifications_backend backends/notifications USES showing_ports HIDES Qt6::DBus)
clawd_library(private_desktop backends/private_desktop USES platform_ports
    HIDES dbus_backend x11_backend atspi_backend freedesktop_backend)
clawd_library(platform backends/linux/platform USES platform_ports
    HIDES session_backend x11_backend freedesktop_backend notifications_backend keychain_backend private_desktop
    Qt6::DBus)
