#include "core/backends/windows/rules/WindowsConventions.h"

namespace clawd {

const SystemConventions& windowsConventions() {
    constexpr Modifiers ctrlAlt = Modifier::Ctrl | Modifier::Alt;
    static const SystemConventions conventions{
        .primaryModifier = Modifier::Ctrl,
        // Closing a window or a virtual desktop; the security screen, here and in Remote Desktop; Task Manager;
        // the menu whose letters shut down or open an administrator's terminal; restarting the display driver.
        .blockedChords = {{Modifier::Alt, "F4"},
                          {Modifier::Super | Modifier::Ctrl, "F4"},
                          {ctrlAlt, "Delete"},
                          {ctrlAlt, "End"},
                          {Modifier::Ctrl | Modifier::Shift, "Escape"},
                          {Modifier::Super, "x"},
                          {Modifier::Super | Modifier::Ctrl | Modifier::Shift, "b"}},
        .screenLockChords = {{Modifier::Super, "l"}},
        .lineStart = {{}, "Home"},
        .lineEnd = {{}, "End"},
        .documentStart = {Modifier::Ctrl, "Home"},
        .documentEnd = {Modifier::Ctrl, "End"},
        .optionPrefixes = "-+@|/",
        .programSuffixes = QString("exe com scr pif cpl msc msi msp mst msix msixbundle appx appxbundle "
                                   "appinstaller application appref-ms gadget xbap bat cmd ps1 psm1 psc1 vb "
                                   "vbs vbe js jse ws wsc wsf wsh hta chm jar jnlp py pyw pyz ahk sh lnk url "
                                   "scf library-ms search-ms searchconnector-ms settingcontent-ms diagcab "
                                   "reg inf rdp xll dll iso img vhd vhdx")
                               .split(' '),
        .hasWindowsPaths = true};
    return conventions;
}

} // namespace clawd
