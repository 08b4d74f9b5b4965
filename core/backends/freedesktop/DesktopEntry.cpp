#include "core/backends/freedesktop/DesktopEntry.h"

#include <QHash>
#include <QRegularExpression>

namespace clawd {
namespace {

QString unescaped(const QString& value) {
    static const QHash<QChar, QChar> escapes{{'s', ' '}, {'n', '\n'}, {'t', '\t'}, {'r', '\r'}, {'\\', '\\'}};
    QString plain;
    for (qsizetype index = 0; index < value.size(); ++index) {
        const bool isEscape =
            value[index] == '\\' && index + 1 < value.size() && escapes.contains(value[index + 1]);
        plain += isEscape ? escapes[value[++index]] : value[index];
    }
    return plain;
}

// Alone, or as an option's value. A code inside any other argument is usually inside a shell's script.
const QRegularExpression fileCode(R"(\A(--?[\w-]+=)?%[fFuU]\z)");

} // namespace

QStringList splitExec(const QString& exec) {
    QStringList arguments;
    std::optional<QString> current;
    QChar quote;
    for (qsizetype index = 0; index < exec.size(); ++index) {
        const QChar character = exec[index];
        if (quote.isNull() && character.isSpace()) {
            if (current)
                arguments << *std::exchange(current, std::nullopt);
            continue;
        }
        if (!current)
            current.emplace();
        // Single quotes are not in the specification, but entries use them and every desktop reads them.
        if (quote.isNull() ? character == '"' || character == '\'' : character == quote)
            quote = quote.isNull() ? character : QChar();
        else
            *current +=
                character == '\\' && quote != '\'' && index + 1 < exec.size() ? exec[++index] : character;
    }
    if (current)
        arguments << *current;
    return arguments;
}

std::optional<DesktopEntry> DesktopEntry::parse(const QString& id, const QString& content) {
    QHash<QString, QString> keys;
    QStringList translatedNames;
    bool inMainGroup = false;
    for (const QString& rawLine : content.split('\n')) {
        const QString line = rawLine.trimmed();
        if (line.startsWith('['))
            inMainGroup = line == "[Desktop Entry]";
        if (!inMainGroup || line.startsWith('#') || !line.contains('='))
            continue;
        const QString key = line.section('=', 0, 0).trimmed();
        const QString value = unescaped(line.section('=', 1).trimmed());
        if (key.startsWith("Name["))
            translatedNames << value;
        else
            keys.insert(key, value);
    }
    const auto isTrue = [&](const char* key) {
        return keys.value(key).compare("true", Qt::CaseInsensitive) == 0;
    };
    DesktopEntry entry{.id = id,
                       .names = QStringList{keys.value("Name", id)} + translatedNames,
                       .genericName = keys.value("GenericName"),
                       .exec = splitExec(keys.value("Exec")),
                       .tryExec = keys.value("TryExec"),
                       .windowClass = keys.value("StartupWMClass"),
                       .folder = keys.value("Path"),
                       .onlyShownIn = keys.value("OnlyShowIn").split(';', Qt::SkipEmptyParts),
                       .notShownIn = keys.value("NotShowIn").split(';', Qt::SkipEmptyParts),
                       .categories = keys.value("Categories").split(';', Qt::SkipEmptyParts),
                       .deleted = isTrue("Hidden"),
                       .listed = !isTrue("NoDisplay"),
                       .needsTerminal = isTrue("Terminal")};
    if (entry.exec.isEmpty() && isTrue("DBusActivatable"))
        entry.exec = {"gapplication", "launch", id, "%U"};
    if (!entry.deleted && (keys.value("Type", "Application") != "Application" || entry.exec.isEmpty()))
        return std::nullopt;
    return entry;
}

QString DesktopEntry::program() const {
    const auto first = std::ranges::find_if(
        exec, [](const QString& word) { return word.section('/', -1) != "env" && !word.contains('='); });
    QString name = first == exec.end() ? QString() : first->section('/', -1);
    if (name != "flatpak" && name != "gapplication")
        return name;
    const QString command = exec.filter(QRegularExpression("^--command=")).value(0).section('=', 1);
    return command.isEmpty() ? id.section('.', -1).toLower() : command.section('/', -1);
}

bool DesktopEntry::isMeantFor(const QString& desktop) const {
    const auto isNamed = [&](const QString& name) { return desktop.split(':').contains(name); };
    return (onlyShownIn.isEmpty() || std::ranges::any_of(onlyShownIn, isNamed)) &&
           std::ranges::none_of(notShownIn, isNamed);
}

bool DesktopEntry::takesFiles() const {
    return !exec.filter(fileCode).isEmpty();
}

QStringList DesktopEntry::command(const QStringList& arguments) const {
    static const QRegularExpression anyCode("%([a-zA-Z]|(%))");
    QStringList words;
    for (const QString& word : exec) {
        if (word.contains(fileCode))
            for (const QString& argument : arguments)
                words << word.chopped(2) + argument;
        else if (word == "%c")
            words << names.first();
        else if (const QString plain = QString(word).replace(anyCode, "\\2");
                 !plain.isEmpty() || word.isEmpty())
            words << plain;
    }
    return takesFiles() ? words : words + arguments;
}

} // namespace clawd
