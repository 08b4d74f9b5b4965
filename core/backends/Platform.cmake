# Picks the operating system. Its folder adds the definitions of core/base/Native.h to `base`, and makes a
# library `platform` that defines Platform::current().
if(LINUX)
    include(backends/linux/Linux.cmake)
elseif(WIN32)
    include(backends/windows/Windows.cmake)
else()
    message(FATAL_ERROR "clawdcursor has no platform for ${CMAKE_SYSTEM_NAME} yet.")
endif()
