# The Debian package, which scripts/package builds.
set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
# With DESTDIR the installation sees its real prefix, which the desktop entry needs.
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianPolicy.cmake)

set(CPACK_PACKAGE_CONTACT "The clawdcursor authors <authors@clawdcursor.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "desktop automation for scripts and AI agents")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Reads applications through their accessibility trees or by OCR, acts with real
input, and says whether it saw the action take effect. REST, MCP and the
command line offer the same tools. Jobs can be recorded and replayed. Sending,
deleting, paying and running commands wait for a person's approval.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)

# dpkg-shlibdeps finds the libraries. These are the plugins, data and programs that it cannot see.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, at-spi2-core, dbus-daemon, tesseract-ocr-eng, xkb-data")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "xwayland, qt6-wayland, xvfb, openbox, fonts-dejavu-core, qt6-translations-l10n, qt6-speech-flite-plugin")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "chromium, gnome-keyring | kwalletmanager, mousepad, curl, python3")

include(CPack)
