#include "core/base/Text.h"
#include "core/safety/Policy.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

// The part of the policy that judges starting a program.
namespace clawd {
namespace {

QString commandLine(const QStringList& words) {
    static const QRegularExpression plain(R"(\A[\w@%+=:,./-]+\z)");
    QStringList shown;
    for (const QString& word : words)
        shown << (plain.match(word).hasMatch() ? word : quoted(word, word.size()));
    return shown.join(' ');
}

// What the words of a command mean as paths.
class PathRules {
public:
    explicit PathRules(const SystemConventions& conventions) : m_conventions(conventions) {}

    bool isDocument(const QString& argument, const QString& dataFolder) const {
        const QUrl url(argument);
        // Explorer takes what stands between commas for separate arguments.
        const bool isSplit = m_conventions.hasWindowsPaths && argument.contains(',');
        for (const QString& part : isSplit ? argument.split(',') : QStringList())
            if (!isDocument(part.trimmed(), dataFolder))
                return false;
        if (url.scheme() == "http" || url.scheme() == "https")
            return true;
        const QString trimmed = argument.trimmed();
        const bool isOption = !trimmed.isEmpty() && m_conventions.optionPrefixes.contains(trimmed.front());
        if (argument.isEmpty() || isOption || !isPlain(argument))
            return false;
        // A file manager runs what it is given, and our own files hold the rules.
        const QFileInfo file = fileNamed(argument);
        return !m_conventions.programSuffixes.contains(file.suffix(), letterCase()) &&
               !(file.isFile() && file.isExecutable()) && !isInside(argument, dataFolder);
    }

    // Also true for the path itself.
    bool isInside(const QString& word, const QString& path) const {
        return !path.isEmpty() && (!m_conventions.hasWindowsPaths || isPlain(word)) &&
               (resolved(word) + '/').startsWith(resolved(path) + '/', letterCase());
    }

    bool hasOurName(const QString& word) const {
        static const QRegularExpression posix(R"((\A|[\s/;&|'"`(])clawdcursor(\z|[\s;&|'"`)]))");
        static const QRegularExpression windows(
            R"((\A|[\s/\\:,=@;&|'"`({])clawdcursor(\.exe)?\.*(\z|[\s,;&|'"`)}]))",
            QRegularExpression::CaseInsensitiveOption);
        // cmd drops a caret.
        return m_conventions.hasWindowsPaths ? QString(word).remove('^').contains(windows)
                                             : word.contains(posix);
    }

private:
    Qt::CaseSensitivity letterCase() const {
        return m_conventions.hasWindowsPaths ? Qt::CaseInsensitive : Qt::CaseSensitive;
    }

    // Whether it names a local file by the name that the file has.
    bool isPlain(const QString& word) const {
        static const QRegularExpression urlScheme(R"(\A\s*[A-Za-z][A-Za-z0-9+.-]*:)");
        static const QRegularExpression drive(R"(\A[A-Za-z]:(?=[\\/]))");
        // A share, which gets the user's credentials if we only look; a scheme, stream, device or pattern; a
        // variable; a short name; a dot or space that Windows drops; a folder that stands for a shell object.
        static const QRegularExpression indirect(
            R"(\A\s*[\\/]{2}|[:?*"<>|]|%[^%\\/]+%|~\d|([^.\\/]\.+|\s)([\\/]|\z)|\.\{)");
        return m_conventions.hasWindowsPaths ? !QString(word).remove(drive).contains(indirect)
                                             : !word.contains(urlScheme);
    }

    // Applications start in the home folder.
    QFileInfo fileNamed(QString word) const {
        return QFileInfo(QDir::home(),
                         m_conventions.hasWindowsPaths ? QDir::cleanPath(word.replace('\\', '/')) : word);
    }

    // Past links, as far as the file or its folder exists.
    QString resolved(const QString& word) const {
        const QFileInfo file = fileNamed(word);
        if (file.exists())
            return file.canonicalFilePath();
        const QString folder = QFileInfo(file.absolutePath()).canonicalFilePath();
        return QDir::cleanPath(folder.isEmpty() ? file.absoluteFilePath() : folder + '/' + file.fileName());
    }

    const SystemConventions& m_conventions;
};

} // namespace

Verdict Policy::judgeLaunch(const Application& application) const {
    const PathRules paths(m_conventions);
    const bool areDocuments = application.opensFiles && !application.runsCommands &&
                              std::ranges::all_of(application.extraArguments, [&](const QString& argument) {
                                  return paths.isDocument(argument, m_own.dataFolder);
                              });
    const auto namesUs = [&](const QString& word) {
        return paths.isInside(word, m_own.program) ||
               (paths.hasOurName(word) && !(areDocuments && application.extraArguments.contains(word)));
    };
    if (std::ranges::any_of(application.command, namesUs))
        return {RiskTier::Blocked, "clawdcursor cannot be made to start itself."};
    if (application.listed && (application.extraArguments.isEmpty() || areDocuments))
        return {};
    return {RiskTier::Confirm,
            application.listed ? "Its arguments are not just documents or web addresses."
                               : "It is a command, not an application from the desktop's menu.",
            commandLine(application.command)};
}

} // namespace clawd
