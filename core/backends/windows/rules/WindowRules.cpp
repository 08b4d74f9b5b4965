#include "core/backends/windows/rules/WindowRules.h"

namespace clawd::win {
namespace {

// Start's search box and other launchers run what is typed, as a terminal does.
constexpr const char* terminals =
    "cmd powershell powershell_ise pwsh wt windowsterminal openconsole conhost wsl "
    "bash git-bash mintty conemu conemu64 alacritty wezterm-gui searchhost "
    "searchapp searchui startmenuexperiencehost powertoys.powerlauncher";

bool isAmong(const QString& name, const char* names) {
    return QString(names).split(' ').contains(name, Qt::CaseInsensitive);
}

} // namespace

WindowKind kindOf(const WindowStyle& style) {
    if (isAmong(style.className, "Shell_TrayWnd Shell_SecondaryTrayWnd Progman WorkerW"))
        return WindowKind::Shell;
    if (style.letsClicksThrough || style.className.contains("tooltip", Qt::CaseInsensitive))
        return WindowKind::Notice;
    if (isAmong(style.className, "#32768 ComboLBox") || (style.isPopup && style.isTool && !style.hasCaption))
        return WindowKind::Popup;
    return style.hasOwner ? WindowKind::Dialog : WindowKind::Normal;
}

bool runsCommands(const QString& program) {
    return isAmong(program, terminals) ||
           isAmong(program, "wscript cscript mshta rundll32 regsvr32 msiexec python pythonw py node java javaw "
                            "mmc control");
}

CommandInput commandInputOf(const QString& program, const QString& className, bool hostsShell) {
    const bool isConsole =
        isAmong(className, "ConsoleWindowClass WineConsoleClass CASCADIA_HOSTING_WINDOW_CLASS mintty PuTTY");
    // Run's title is translated, so any plain dialog of the programs that show it counts.
    const bool mayBeRunDialog = className == "#32770" && isAmong(program, "explorer taskmgr");
    if (isConsole || mayBeRunDialog || isAmong(program, terminals))
        return CommandInput::Yes;
    return hostsShell ? CommandInput::Possibly : CommandInput::No;
}

} // namespace clawd::win
