# The Windows platform. Paths count from core/.
file(GLOB native_files CONFIGURE_DEPENDS backends/windows/native/*.cpp)
# Windows' macros would reach the rest of a unity file.
set_source_files_properties(${native_files} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_sources(base PRIVATE ${native_files})
target_include_directories(base PRIVATE ${PROJECT_SOURCE_DIR})

clawd_library(windows_native backends/windows/native WITHOUT "\\.cpp$" USES base)
clawd_library(windows_system backends/windows/system USES windows_native windows_rules acting_ports showing_ports
    HIDES dwmapi ntdll)
clawd_library(windows_trees backends/windows/trees USES windows_system HIDES oleacc shcore uiautomationcore)
clawd_library(platform backends/windows/platform USES platform_ports HIDES windows_trees keychain_backend)
