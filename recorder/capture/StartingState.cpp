#include "recorder/capture/StartingState.h"

#include "core/base/Text.h"
#include "core/guides/GuideStore.h"

#include <QDir>
#include <QUrl>

namespace clawd {
namespace {

bool existsAsPath(const QString& word) {
    // A title is anyone's text, and Windows signs in to a share that is only looked at.
    return QDir::isAbsolutePath(word) && !QDir::fromNativeSeparators(word).startsWith("//") &&
           QFile::exists(word);
}

// The file or folder that the title names, of those that the process was given or has open.
QString documentOf(const Window& window, const ProcessOrigin& origin) {
    static const QRegularExpression pathInTitle(R"(((?:~?/|\b[A-Z]:\\).*?)(?= [-–—] |\z))");
    const QString inTitle = QDir::fromNativeSeparators(pathInTitle.match(window.title).captured(1));
    QStringList candidates{inTitle.startsWith('~') ? QDir::homePath() + inTitle.sliced(1) : inTitle};
    // An editor's title may give the file's name, and then its folder.
    static const QRegularExpression firstPart(R"(\A[*•]? ?(.+?) [-–—] )");
    if (const QString name = firstPart.match(window.title).captured(1); !inTitle.isEmpty() && !name.isEmpty())
        candidates.prepend(candidates.first() + '/' + name);
    candidates += origin.command.mid(1) + origin.openFiles;
    for (const QString& path : std::as_const(candidates))
        if (const QString name = QFileInfo(path).fileName();
            existsAsPath(path) && !wordsOf(name).isEmpty() && hasWords(window.title, name) &&
            !hasWords(window.appClass + ' ' + window.process, name))
            return path;
    return {};
}

QList<Template> literalsOf(const QStringList& texts) {
    QList<Template> literals;
    for (const QString& text : texts)
        literals << Template::literal(text);
    return literals;
}

} // namespace

std::optional<action::Launch> commandToOpen(const Window& window, const QString& address, AppCatalog& apps) {
    if (window.kind != WindowKind::Normal || apps.takesCommands(window) == CommandInput::Yes)
        return std::nullopt;
    const ProcessOrigin origin = apps.originOf(window);
    for (const QString& name : {window.appClass.toLower(), window.process}) {
        const auto application = name.isEmpty() ? Error() : apps.resolve(name, {});
        if (!application || !application->listed)
            continue;
        // A query may hold a token.
        const QString opened = address.isEmpty()
                                   ? documentOf(window, origin)
                                   : QUrl(address).toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery |
                                                            QUrl::RemoveFragment | QUrl::FullyEncoded);
        if (opened.isEmpty() || !application->opensFiles)
            return std::nullopt;
        return action::Launch{Template::literal(name), literalsOf({opened})};
    }
    // Any argument but a file may be a password.
    if (origin.command.isEmpty() || !std::ranges::all_of(origin.command.sliced(1), existsAsPath) ||
        !apps.resolve(origin.command.first(), {}))
        return std::nullopt;
    // A script that was started by itself gives its process its own name, which it would not through its
    // interpreter.
    const QFileInfo second(origin.command.value(1));
    const qsizetype program =
        second.isExecutable() && !window.process.isEmpty() && second.fileName().startsWith(window.process) ? 1
                                                                                                           : 0;
    return action::Launch{Template::literal(origin.command[program]),
                          literalsOf(origin.command.sliced(program + 1))};
}

void addSetup(Recording& recording, const QHash<int, action::Launch>& commands) {
    QStringList processes;
    bool mayHaveOpened = false;
    for (const Step& step : std::as_const(recording.steps)) {
        const RecordedWindow window = recording.windows.value(step.window - 1);
        const bool isFirst = !window.dialog && !processes.contains(window.process);
        if (isFirst && !mayHaveOpened && !step.is<action::Launch>() && commands.contains(step.window)) {
            const Condition running{Condition::Kind::Running,
                                    {},
                                    {Template::literal(GuideStore::appOf(window.process, window.appClass))}};
            recording.setup << Step{action::If{{.kind = Condition::Kind::Not, .parts = {running}},
                                               {Step{commands[step.window], step.window}}}};
        }
        if (isFirst)
            processes << window.process;
        mayHaveOpened =
            step.expect.kind == Consequence::Kind::Opens || (step.is<action::Launch>() && step.isWritten());
    }
}

} // namespace clawd
