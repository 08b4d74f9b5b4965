pkg_check_modules(XCB REQUIRED IMPORTED_TARGET
    xcb xcb-xtest xcb-shm xcb-randr xcb-xkb xcb-xfixes xcb-res xcb-xinput xkbcommon xkbcommon-x11)
pkg_check_modules(DBUS REQUIRED IMPORTED_TARGET dbus-1)
pkg_check_modules(TESSERACT REQUIRED IMPORTED_TARGET tesseract)

clawd_library(base base USES Qt6::Core)
clawd_library(model model USES base Qt6::Gui)
clawd_library(reading_ports ports/reading USES model)
clawd_library(acting_ports ports/acting USES model)

clawd_library(tesseract_backend backends/tesseract USES reading_ports HIDES PkgConfig::TESSERACT)
