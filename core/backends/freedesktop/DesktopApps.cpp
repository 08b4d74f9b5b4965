#include "core/backends/freedesktop/DesktopApps.h"

#include "core/base/Files.h"
#include "core/base/Text.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTextStream>
#include <QUrl>

namespace clawd {
namespace {

// Every key press looks applications up, and a scan reads the whole menu. Starting one always scans again.
constexpr Millis menuCacheLifetime = 60s;

// Names from other systems, and the programs (first choice first) or menu category that do the same job.
struct Alias {
    QStringList names;
    QStringList programs;
    QString category;
};

const std::vector<Alias> aliases{
    {{"notepad", "textedit", "editor", "text editor"},
     {"gnome-text-editor", "gedit", "kwrite", "mousepad", "xed", "pluma"},
     "TextEditor"},
    {{"calc", "calculator"},
     {"gnome-calculator", "kcalc", "galculator", "mate-calc", "qalculate-gtk"},
     "Calculator"},
    {{"chrome", "google chrome"}, {"google-chrome-stable", "google-chrome", "chromium", "chromium-browser"}},
    {{"edge", "msedge"}, {"microsoft-edge-stable", "microsoft-edge", "google-chrome-stable", "chromium"}},
    {{"browser", "web browser", "safari"}, {}, "WebBrowser"},
    {{"explorer", "finder", "files", "file manager"}, {}, "FileManager"},
    {{"terminal", "cmd", "powershell", "console"}, {}, "TerminalEmulator"},
    {{"excel", "spreadsheet"}, {}, "Spreadsheet"},
    {{"word", "winword"}, {}, "WordProcessor"},
    {{"powerpoint"}, {}, "Presentation"},
    {{"outlook", "mail", "email"}, {}, "Email"},
    {{"paint", "mspaint"}, {"kolourpaint", "pinta", "drawing"}, "RasterGraphics"}};

// Terminals that may have no menu entry, and run dialogs, which have no category.
const QStringList commandRunners{"xterm",
                                 "uxterm",
                                 "urxvt",
                                 "rxvt",
                                 "st-256color",
                                 "alacritty",
                                 "kitty",
                                 "konsole",
                                 "yakuake",
                                 "gnome-terminal",
                                 "gnome-terminal-server",
                                 "gmrun",
                                 "krunner",
                                 "rofi",
                                 "dmenu",
                                 "xfce4-appfinder",
                                 "xfrun4",
                                 "lxqt-runner",
                                 "bbrun",
                                 "fbrun",
                                 "gexec",
                                 "grun",
                                 "ulauncher",
                                 "albert",
                                 "synapse",
                                 "gnome-shell",
                                 "sway",
                                 "kwin",
                                 "wofi",
                                 "fuzzel",
                                 "cinnamon"};

QStringList windowNamesOf(const DesktopEntry& entry) {
    QStringList names{entry.program().toLower(), entry.id.toLower(), entry.windowClass.toLower()};
    names.removeAll(QString());
    return names;
}

bool runsCommands(const DesktopEntry& entry) {
    return entry.categories.contains("TerminalEmulator") || commandRunners.contains(entry.program());
}

// Best first. An alias outranks a translated name, which may be anything.
QList<DesktopEntry> entriesNamed(const QList<DesktopEntry>& entries, const QString& name) {
    const QString wanted = spokenForm(name).remove(QRegularExpression(R"(\.(exe|desktop|app)$)"));
    const auto alias =
        std::ranges::find_if(aliases, [&](const Alias& one) { return one.names.contains(wanted); });
    const auto is = [&](const QString& text) { return !text.isEmpty() && spokenForm(text) == wanted; };
    const auto rank = [&](const DesktopEntry& entry) -> qsizetype {
        if (is(entry.id) || is(entry.names.first()))
            return 0;
        if (is(entry.program()))
            return 10 + entry.command({}).size();
        if (entry.needsTerminal)
            return -1;
        if (alias != aliases.end() && alias->programs.contains(entry.program()))
            return 100 + alias->programs.indexOf(entry.program());
        if (alias != aliases.end() && entry.categories.contains(alias->category))
            return 200;
        return is(entry.genericName) || std::ranges::any_of(entry.names, is) ? 300 : -1;
    };
    std::multimap<qsizetype, DesktopEntry> ranked;
    for (const DesktopEntry& entry : entries)
        if (const qsizetype place = rank(entry); place >= 0)
            ranked.emplace(place + (entry.listed ? 0 : 1000), entry);
    QList<DesktopEntry> found;
    for (const auto& [place, entry] : ranked)
        found << entry;
    return found;
}

bool holdsPseudoTerminal(qint64 pid) {
    for (QDirIterator files(QString("/proc/%1/fd").arg(pid), QDir::Files | QDir::System); files.hasNext();)
        if (QFile::symLinkTarget(files.next()).endsWith("/ptmx"))
            return true;
    return false;
}

} // namespace

QString DesktopApps::findProgram(const QString& name) const {
    return QStandardPaths::findExecutable(name, m_environment.value("PATH").split(':', Qt::SkipEmptyParts));
}

QList<DesktopEntry> DesktopApps::scan() const {
    const auto setting = [this](const char* name, const QString& fallback) {
        return m_environment.value(name).isEmpty() ? fallback : m_environment.value(name);
    };
    // The user's own entries count on a private desktop too, which has a data folder of its own.
    const QString userFolder = QDir::homePath() + "/.local/share";
    const QStringList folders = QStringList{setting("XDG_DATA_HOME", userFolder), userFolder} +
                                setting("XDG_DATA_DIRS", "/usr/local/share:/usr/share").split(':') +
                                // A login adds these, which a host that a client or a timer starts has not had.
                                QStringList{userFolder + "/flatpak/exports/share",
                                            "/var/lib/flatpak/exports/share", "/var/lib/snapd/desktop"};
    std::map<QString, DesktopEntry> byId;
    for (const QString& folder : folders) {
        const QDir root(folder + "/applications");
        for (QDirIterator files(root.path(), {"*.desktop"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            const QString id = root.relativeFilePath(file.fileName()).replace('/', '-').chopped(8);
            if (byId.contains(id) || !file.open(QIODevice::ReadOnly))
                continue;
            if (const auto entry = DesktopEntry::parse(id, QTextStream(&file).readAll()))
                byId.emplace(id, *entry);
        }
    }
    QList<DesktopEntry> installed;
    for (const auto& [id, entry] : byId)
        if (!entry.deleted &&
            !findProgram(entry.tryExec.isEmpty() ? entry.exec.first() : entry.tryExec).isEmpty())
            installed << entry;
    // Of two entries that fit a name equally well, the earlier is taken.
    std::ranges::stable_partition(installed, [&](const DesktopEntry& entry) {
        return entry.isMeantFor(m_environment.value("XDG_CURRENT_DESKTOP"));
    });
    return installed;
}

QList<DesktopEntry> DesktopApps::entries(Millis oldestAcceptable) {
    const std::scoped_lock lock(m_mutex);
    if (!m_scanned || Clock::now() - *m_scanned >= oldestAcceptable) {
        m_entries = scan();
        m_scanned = Clock::now();
    }
    return m_entries;
}

Result<Application> DesktopApps::resolve(const QString& name, const QStringList& arguments) {
    const QList<DesktopEntry> all = entries(0ms);
    if (const auto matches = entriesNamed(all, name); !matches.isEmpty()) {
        const DesktopEntry& entry = matches.first();
        if (entry.needsTerminal)
            return Error{ErrorCode::Unsupported,
                         QString("%1 runs in a terminal and has no window.").arg(quoted(name)),
                         "Open a terminal and start it there."};
        Application application{
            entry.names.first(), entry.command(arguments), arguments,          windowNamesOf(entry),
            entry.listed,        entry.takesFiles(),       runsCommands(entry)};
        application.command.first() = findProgram(application.command.first());
        // A caller's file names start from the home folder.
        if (arguments.isEmpty() && QFileInfo(entry.folder).isDir())
            application.folder = entry.folder;
        return application;
    }
    // A command line in the name is split as a desktop entry's would be; no shell ever sees it.
    QStringList words = findProgram(name).isEmpty() ? splitExec(name) : QStringList{name};
    if (const QString program = findProgram(words.value(0)); !program.isEmpty()) {
        if (words.size() > 1 && !entriesNamed(all, words.first()).isEmpty())
            return resolve(words.first(), words.mid(1) + arguments);
        words.first() = program;
        return Application{
            name, words + arguments, words.mid(1) + arguments, {program.section('/', -1).toLower()}};
    }
    QStringList names;
    for (const DesktopEntry& entry : all)
        if (entry.listed && !entry.needsTerminal)
            names << entry.names.first();
    return Error{ErrorCode::NotFound, QString("No application or command is called %1.").arg(quoted(name)),
                 QString("Nearest: %1.").arg(oneLine(nearest(name, names, 5).join(", ")))};
}

QStringList DesktopApps::windowNames(const QString& name) {
    QStringList names;
    for (const DesktopEntry& entry : entriesNamed(entries(menuCacheLifetime), name))
        names += windowNamesOf(entry);
    return names;
}

CommandInput DesktopApps::takesCommands(const Window& window) {
    QStringList runners = commandRunners;
    for (const DesktopEntry& entry : entries(menuCacheLifetime))
        if (runsCommands(entry))
            runners += windowNamesOf(entry);
    if (runners.contains(window.process.toLower()) || runners.contains(window.appClass.toLower()))
        return CommandInput::Yes;
    return holdsPseudoTerminal(window.pid) ? CommandInput::Possibly : CommandInput::No;
}

ProcessOrigin DesktopApps::originOf(const Window& window) {
    const QDir process(QString("/proc/%1").arg(window.pid));
    const QDir folder(QFile::symLinkTarget(process.filePath("cwd")));
    ProcessOrigin origin;
    for (const QByteArray& bytes : readFile(process.filePath("cmdline")).valueOr({}).split('\0')) {
        const QString word = QString::fromUtf8(bytes);
        const QString path =
            word.startsWith("file://") ? QUrl(word).toLocalFile() : folder.absoluteFilePath(word);
        const bool isFile = QFile::exists(path) && (!origin.command.isEmpty() || word.contains('/'));
        if (!word.isEmpty())
            origin.command << (isFile ? QDir::cleanPath(path) : word);
    }
    for (const QFileInfo& descriptor : QDir(process.filePath("fd")).entryInfoList(QDir::Files))
        origin.openFiles << descriptor.symLinkTarget();
    return origin;
}

} // namespace clawd
