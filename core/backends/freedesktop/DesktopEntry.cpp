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

const QRegularExpression fileCode("%[fFuU]");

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
                       .categories = keys.value("Categories").split(';', Qt::SkipEmptyParts),
                       .deleted = isTrue("Hidden"),
                       .listed = !isTrue("NoDisplay"),
                       .needsTerminal = isTrue("Terminal")};
    if (!entry.deleted && (keys.value("Type", "Application") != "Application" || entry.exec.isEmpty()))
        return std::nullopt;
    return entry;
}

QString DesktopEntry::program() const {
    for (const QString& word : exec)
        if (QString name = word.section('/', -1); name != "env" && !word.contains('='))
            return name;
    return {};
}

bool DesktopEntry::takesFiles() const {
    // A code inside a longer argument is usually inside a shell's script.
    return exec.contains("%f") || exec.contains("%F") || exec.contains("%u") || exec.contains("%U");
}

QStringList DesktopEntry::command(const QStringList& arguments) const {
    static const QRegularExpression anyCode("%([a-zA-Z]|(%))");
    QStringList words;
    for (const QString& word : exec) {
        if (word.size() == 2 && word.contains(fileCode))
            words += arguments;
        else if (word == "%c")
            words << names.first();
        else if (const QString plain = QString(word).replace(anyCode, "\\2");
                 !plain.isEmpty() || word.isEmpty())
            words << plain;
    }
    return takesFiles() ? words : words + arguments;
}

} // namespace clawd
