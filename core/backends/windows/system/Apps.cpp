#include "core/backends/windows/system/Apps.h"

#include "core/backends/windows/native/Com.h"
#include "core/backends/windows/native/Processes.h"
#include "core/backends/windows/rules/WindowRules.h"
#include "core/backends/windows/system/WindowQuery.h"
#include "core/base/Text.h"

#include <QDirIterator>
#include <QStandardPaths>

#include <shellapi.h>
#include <shlobj.h>
#include <tlhelp32.h>
#include <winternl.h>

namespace clawd::win {
namespace {

constexpr Millis menuCacheLifetime = 60s;

QStringList splitCommand(const QString& line) {
    int count = 0;
    wchar_t** words = line.trimmed().isEmpty() ? nullptr : CommandLineToArgvW(wide(line.trimmed()), &count);
    QStringList all;
    for (const wchar_t* word : std::span(words, size_t(count)))
        all << QString::fromWCharArray(word);
    LocalFree(static_cast<void*>(words));
    return all;
}

QString expanded(const wchar_t* text) {
    std::array<wchar_t, 4 * MAX_PATH> whole{};
    ExpandEnvironmentStringsW(text, whole.data(), whole.size() - 1);
    return QDir::fromNativeSeparators(QString::fromWCharArray(whole.data())).remove('"');
}

bool isProgram(const QString& path) {
    return path.endsWith(".exe", Qt::CaseInsensitive) && QFile::exists(path);
}

std::optional<MenuEntry> readShortcut(const QString& path) {
    ComPtr<IShellLinkW> link;
    ComPtr<IPersistFile> file;
    std::array<wchar_t, INFOTIPSIZE> program{};
    std::array<wchar_t, INFOTIPSIZE> arguments{};
    std::array<wchar_t, INFOTIPSIZE> folder{};
    if (FAILED(CoCreateInstance(CLSID_ShellLink, nullptr, CLSCTX_INPROC_SERVER, IID_PPV_ARGS(&link))) ||
        FAILED(link.As(&file)) || FAILED(file->Load(wide(QDir::toNativeSeparators(path)), STGM_READ)) ||
        link->GetPath(program.data(), program.size(), nullptr, 0) != S_OK ||
        !isProgram(expanded(program.data())))
        return std::nullopt;
    link->GetArguments(arguments.data(), arguments.size());
    link->GetWorkingDirectory(folder.data(), folder.size());
    // The first word of a command line has rules of its own.
    QStringList command = splitCommand("program " + QString::fromWCharArray(arguments.data()));
    command.first() = expanded(program.data());
    return MenuEntry{path.section('/', -1).chopped(4), command, expanded(folder.data())};
}

QList<MenuEntry> scanStartMenu() {
    joinComApartment();
    QList<MenuEntry> entries;
    for (const KNOWNFOLDERID& known : {FOLDERID_Programs, FOLDERID_CommonPrograms}) {
        wchar_t* folder = nullptr;
        if (SUCCEEDED(SHGetKnownFolderPath(known, 0, nullptr, &folder)))
            for (QDirIterator files(expanded(folder), {"*.lnk"}, QDir::Files | QDir::System,
                                    QDirIterator::Subdirectories);
                 files.hasNext();)
                if (const auto entry = readShortcut(files.next()))
                    entries << *entry;
        CoTaskMemFree(folder);
    }
    return entries;
}

// As Run finds it. Installers register their applications there.
QString registeredProgram(const QString& name) {
    const QString key = R"(Software\Microsoft\Windows\CurrentVersion\App Paths\)" + programName(name) + ".exe";
    for (HKEY root : {HKEY_CURRENT_USER, HKEY_LOCAL_MACHINE}) {
        std::array<wchar_t, 4 * MAX_PATH> path{};
        DWORD size = sizeof path;
        if (RegGetValueW(root, wide(key), nullptr, RRF_RT_REG_SZ, nullptr, path.data(), &size) ==
                ERROR_SUCCESS &&
            isProgram(expanded(path.data())))
            return expanded(path.data());
    }
    return {};
}

// Never a script, whose arguments cmd would read as commands, nor a program on a share, which Windows would
// send the user's credentials to before anyone has approved it.
QString programOnPath(const QString& name) {
    const QString path = QDir::fromNativeSeparators(name);
    if (path.isEmpty() || path.startsWith("//") || path.startsWith("/?"))
        return {};
    return QStandardPaths::findExecutable(path.endsWith(".exe", Qt::CaseInsensitive) ? path : path + ".exe");
}

// Windows' own applications often have no shortcut.
std::optional<MenuEntry> installedEntry(const QString& name) {
    for (const QString& program : programsForAlias(name))
        for (const QString& path : {registeredProgram(program), programOnPath(program)})
            if (!path.isEmpty())
                return MenuEntry{name, {path}};
    const QString path = name.contains('/') || name.contains('\\') ? QString() : registeredProgram(name);
    return path.isEmpty() ? std::nullopt : std::optional(MenuEntry{name, {path}});
}

bool hasShellAsChild(qint64 pid) {
    const Handle processes = owned(CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0));
    PROCESSENTRY32W process{.dwSize = sizeof process};
    for (BOOL more = Process32FirstW(processes.get(), &process); more;
         more = Process32NextW(processes.get(), &process))
        if (process.th32ParentProcessID == pid &&
            commandInputOf(programName(QString::fromWCharArray(process.szExeFile)), {}, false) ==
                CommandInput::Yes)
            return true;
    return false;
}

QString commandLineOf(qint64 pid) {
    const Handle process =
        owned(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ, FALSE, DWORD(pid)));
    const auto read = [&](const void* address, void* into, size_t size) {
        return ReadProcessMemory(process.get(), address, into, size, nullptr) != 0;
    };
    PROCESS_BASIC_INFORMATION basics{};
    PEB block{};
    RTL_USER_PROCESS_PARAMETERS parameters{};
    if (!NT_SUCCESS(NtQueryInformationProcess(process.get(), ProcessBasicInformation, &basics, sizeof basics,
                                              nullptr)) ||
        !read(basics.PebBaseAddress, &block, sizeof block) ||
        !read(block.ProcessParameters, &parameters, sizeof parameters))
        return {};
    QString line(parameters.CommandLine.Length / 2, QChar());
    return read(parameters.CommandLine.Buffer, line.data(), 2 * size_t(line.size())) ? line : QString();
}

} // namespace

QList<MenuEntry> Apps::entries(Millis oldestAcceptable) {
    const std::scoped_lock lock(m_mutex);
    if (!m_scanned || Clock::now() - *m_scanned >= oldestAcceptable) {
        m_entries = scanStartMenu();
        m_scanned = Clock::now();
    }
    return m_entries;
}

Result<Application> Apps::resolve(const QString& name, const QStringList& arguments) {
    const QList<MenuEntry> all = entries(0ms);
    const auto listedAs = [&](const QString& wanted) {
        const QList<MenuEntry> matches = entriesNamed(all, wanted);
        return matches.isEmpty() ? installedEntry(wanted) : matches.first();
    };
    if (const auto entry = listedAs(name)) {
        const QString program = programName(entry->command.first());
        Application application{
            entry->name, entry->command + arguments, arguments, windowNamesOf(program), true,
            true,        runsCommands(program)};
        // A caller's file names start from the home folder.
        if (arguments.isEmpty() && QFileInfo(entry->folder).isDir())
            application.folder = entry->folder;
        return application;
    }
    // A command line in the name is only split; no shell ever sees it.
    QStringList words = programOnPath(name).isEmpty() ? splitCommand(name) : QStringList{name};
    if (words.size() > 1 && listedAs(words.first()))
        return resolve(words.first(), words.mid(1) + arguments);
    if (const QString program = programOnPath(words.value(0)); !program.isEmpty()) {
        words.first() = program;
        return Application{name, words + arguments, words.mid(1) + arguments, {programName(program)}};
    }
    QStringList names;
    for (const MenuEntry& entry : all)
        names << entry.name;
    return Error{ErrorCode::NotFound, QString("No application or command is called %1.").arg(quoted(name)),
                 names.isEmpty() ? QString("Give the whole path of its .exe file.")
                                 : QString("Nearest: %1.").arg(oneLine(nearest(name, names, 5).join(", ")))};
}

QStringList Apps::windowNames(const QString& name) {
    QStringList names;
    for (const MenuEntry& entry : entriesNamed(entries(menuCacheLifetime), name))
        names += windowNamesOf(programName(entry.command.first()));
    for (const QString& program : programsForAlias(name))
        names += windowNamesOf(program);
    return names;
}

CommandInput Apps::takesCommands(const Window& window) {
    // Explorer is the parent of all that the user has started.
    return commandInputOf(window.process, classOf(handleOf(window.id)),
                          window.process != "explorer" && hasShellAsChild(window.pid));
}

ProcessOrigin Apps::originOf(const Window& window) {
    const QString program = programOf(window.pid);
    if (program.isEmpty())
        return {};
    ProcessOrigin origin{{program}};
    for (const QString& word : splitCommand(commandLineOf(window.pid)).mid(1))
        origin.command << (QDir::isAbsolutePath(word) ? QDir::fromNativeSeparators(word) : word);
    return origin;
}

} // namespace clawd::win
