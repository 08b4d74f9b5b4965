# The library wayland_protocols, from the descriptions that the distribution ships. It is generated while
# configuring, so that clang-tidy finds its headers without a build.
find_program(WAYLAND_SCANNER wayland-scanner REQUIRED)
pkg_get_variable(common_protocols wayland-protocols pkgdatadir)
file(GLOB rust_protocols /usr/share/cargo/registry/wayland-protocols*/wlr-protocols/unstable)
find_path(WLR_PROTOCOLS wlr-screencopy-unstable-v1.xml PATHS /usr/share/wlr-protocols/unstable ${rust_protocols} REQUIRED)
find_path(PLASMA_PROTOCOLS fake-input.xml PATHS /usr/share/plasma-wayland-protocols REQUIRED)

set(generated ${CMAKE_BINARY_DIR}/protocols)
add_library(wayland_protocols STATIC)
foreach(description
        ${common_protocols}/stable/xdg-shell/xdg-shell.xml
        ${common_protocols}/unstable/xdg-output/xdg-output-unstable-v1.xml
        ${WLR_PROTOCOLS}/wlr-data-control-unstable-v1.xml
        ${WLR_PROTOCOLS}/wlr-layer-shell-unstable-v1.xml
        ${WLR_PROTOCOLS}/wlr-screencopy-unstable-v1.xml
        ${WLR_PROTOCOLS}/wlr-virtual-pointer-unstable-v1.xml
        ${PLASMA_PROTOCOLS}/fake-input.xml
        ${PLASMA_PROTOCOLS}/keystate.xml
        ${CMAKE_CURRENT_LIST_DIR}/virtual-keyboard.xml)
    cmake_path(GET description STEM name)
    foreach(part client-header.h private-code.c)
        cmake_path(GET part STEM kind)
        cmake_path(GET part EXTENSION extension)
        execute_process(COMMAND ${WAYLAND_SCANNER} ${kind} INPUT_FILE ${description} OUTPUT_VARIABLE code
            ERROR_QUIET COMMAND_ERROR_IS_FATAL ANY)
        # One argument is named as a C++ keyword.
        string(REGEX REPLACE "([* ])namespace\\)" "\\1scope)" code "${code}")
        file(CONFIGURE OUTPUT ${generated}/${name}${extension} CONTENT "${code}" @ONLY)
    endforeach()
    target_sources(wayland_protocols PRIVATE ${generated}/${name}.c)
endforeach()
set_target_properties(wayland_protocols PROPERTIES UNITY_BUILD OFF)
target_include_directories(wayland_protocols SYSTEM PUBLIC ${generated})
target_link_libraries(wayland_protocols PUBLIC PkgConfig::WAYLAND)
