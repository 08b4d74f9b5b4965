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

// Applications start in the home folder.
QFileInfo fileNamed(const QString& argument) {
    return QFileInfo(QDir::home(), argument);
}

bool isDocument(const QString& argument, const QString& dataFolder, const SystemConventions& conventions) {
    const QUrl url(argument);
    if (url.scheme() == "http" || url.scheme() == "https")
        return true;
    static const QRegularExpression urlScheme(R"(\A[A-Za-z][A-Za-z0-9+.-]*:)");
    const QString trimmed = argument.trimmed();
    const bool isOption = !trimmed.isEmpty() && conventions.optionPrefixes.contains(trimmed.front());
    if (argument.isEmpty() || isOption || urlScheme.match(trimmed).hasMatch())
        return false;
    const QFileInfo file = fileNamed(argument);
    const QString folder =
        QFileInfo(file.exists() ? file.canonicalFilePath() : file.absolutePath()).canonicalFilePath();
    const QString ours = QFileInfo(dataFolder).canonicalFilePath();
    // A file manager runs what it is given, and our own files hold the rules.
    return !(file.isFile() && file.isExecutable()) && !conventions.programSuffixes.contains(file.suffix()) &&
           (ours.isEmpty() || !(folder + '/').startsWith(ours + '/'));
}

} // namespace

Verdict Policy::judgeLaunch(const Application& application) const {
    const QString own = QFileInfo(m_own.program).canonicalFilePath();
    const bool areDocuments = application.opensFiles && !application.runsCommands &&
                              std::ranges::all_of(application.extraArguments, [&](const QString& argument) {
                                  return isDocument(argument, m_own.dataFolder, m_conventions);
                              });
    const auto namesUs = [&](const QString& word) {
        static const QRegularExpression ourName(R"((\A|[\s/;&|'"`(])clawdcursor(\z|[\s;&|'"`)]))");
        return (!own.isEmpty() && fileNamed(word).canonicalFilePath() == own) ||
               (ourName.match(word).hasMatch() && !(areDocuments && application.extraArguments.contains(word)));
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
