#include "core/backends/windows/rules/Programs.h"

#include "core/base/Text.h"

#include <QRegularExpression>

#include <map>

namespace clawd::win {
namespace {

struct ProgramAlias {
    QStringList names;
    QStringList programs;
};

const std::vector<ProgramAlias> programAliases{
    {{"notepad", "textedit", "editor", "text editor"}, {"notepad"}},
    {{"calc", "calculator"}, {"calc"}},
    {{"paint", "mspaint"}, {"mspaint"}},
    {{"wordpad", "write"}, {"wordpad", "write"}},
    {{"explorer", "file explorer", "finder", "files", "file manager"}, {"explorer"}},
    {{"terminal", "windows terminal", "console"}, {"wt", "powershell", "cmd"}},
    {{"cmd", "command prompt"}, {"cmd"}},
    {{"powershell"}, {"pwsh", "powershell"}},
    {{"chrome", "google chrome"}, {"chrome"}},
    {{"edge", "msedge"}, {"msedge"}},
    {{"browser", "web browser", "safari"}, {"msedge", "chrome", "firefox"}},
    {{"excel", "spreadsheet"}, {"excel", "scalc"}},
    {{"word", "winword"}, {"winword", "swriter"}},
    {{"powerpoint"}, {"powerpnt", "simpress"}},
    {{"outlook", "mail", "email"}, {"outlook", "olk", "thunderbird"}}};

} // namespace

QString programName(const QString& path) {
    static const QRegularExpression folderOrSuffix(R"(\A.*[\\/]|\.exe\z)");
    return path.toLower().remove(folderOrSuffix);
}

QStringList programsForAlias(const QString& name) {
    const QString wanted = spokenForm(name).remove(QRegularExpression(R"(\.(exe|app)\z)"));
    for (const ProgramAlias& alias : programAliases)
        if (alias.names.contains(wanted))
            return alias.programs;
    return {};
}

QStringList windowNamesOf(const QString& program) {
    static const QHash<QString, QStringList> started{{"calc", {"calculatorapp", "calculator", "win32calc"}},
                                                     {"wt", {"windowsterminal"}},
                                                     {"write", {"wordpad"}},
                                                     {"scalc", {"soffice.bin"}},
                                                     {"swriter", {"soffice.bin"}},
                                                     {"simpress", {"soffice.bin"}}};
    return QStringList{program} + started.value(program);
}

QList<MenuEntry> entriesNamed(const QList<MenuEntry>& entries, const QString& name) {
    const QString wanted = spokenForm(name).remove(QRegularExpression(R"(\.(exe|app)\z)"));
    const QStringList aliased = programsForAlias(name);
    std::multimap<qsizetype, MenuEntry> ranked;
    for (const MenuEntry& entry : entries) {
        const QString program = programName(entry.command.value(0));
        // A shortcut with arguments is another application that this program runs, such as a web app.
        const bool isPlain = entry.command.size() == 1;
        if (spokenForm(entry.name) == wanted)
            ranked.emplace(0, entry);
        else if (isPlain && program == wanted)
            ranked.emplace(1, entry);
        else if (isPlain && aliased.contains(program))
            ranked.emplace(2 + aliased.indexOf(program), entry);
    }
    QList<MenuEntry> found;
    for (const auto& [rank, entry] : ranked)
        found << entry;
    return found;
}

QString joinCommand(const QStringList& words) {
    static const QRegularExpression needsQuotes(R"([\s"]|\A\z)");
    // Backslashes are special only before a quote, the closing one included.
    static const QRegularExpression beforeQuote(R"re((\\*)")re");
    static const QRegularExpression atEnd(R"((\\+)\z)");
    QStringList parts;
    for (QString word : words)
        parts << (word.contains(needsQuotes)
                      ? '"' + word.replace(beforeQuote, R"(\1\1\")").replace(atEnd, R"(\1\1)") + '"'
                      : word);
    return parts.join(' ');
}

} // namespace clawd::win
