#include "app/cli/Help.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace clawd {
namespace {

using HelpRows = QList<std::pair<QString, QString>>;

constexpr qsizetype terminalWidth = 80;
const QString purposeOfProgram = "Eyes and hands on a real desktop, for scripts and AI agents.";
const QString withoutCommand = "Without a command it opens the window, and takes the options of serve.";

HelpRows exitCodes() {
    return {{"0", "Success."},
            {"1",
             "The command, tool, replay or awaited task failed; doctor found a problem; or status found no "
             "host. With --json, an error's \"code\" says which kind it is."},
            {"2", "An unknown command or option, or an argument where none is taken."}};
}

HelpRows rowsOf(const QList<QCommandLineOption>& flags) {
    HelpRows rows;
    for (const QCommandLineOption& flag : shownFlags(flags))
        rows.emplace_back(spellingOf(flag), flag.description());
    return rows;
}

QString usageOf(const Command& command) {
    return QString("clawdcursor %1 [options] %2").arg(command.name, command.operands).trimmed();
}

// Escapes what roff would turn into typography, so that examples can be copied.
QString roff(QString text) {
    return text.replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq").replace('~', "\\(ti");
}

QStringList roffList(const HelpRows& rows) {
    QStringList lines;
    for (const auto& [term, meaning] : rows)
        lines << ".TP"
              << "\\fB" + roff(term) + "\\fR" << roff(meaning);
    return lines;
}

QStringList roffExample(const Example& example) {
    static const QRegularExpression lateSpace(R"(\A(.{50,66}) (?=.{16}))");
    const QString folded = QString(example.line).replace(lateSpace, "\\1 \\\n  ");
    return {".PP", roff(example.purpose) + ':', ".RS 4", ".EX", roff(folded), ".EE", ".RE"};
}

} // namespace

QString columns(const HelpRows& rows) {
    qsizetype indent = 0;
    for (const auto& row : rows)
        indent = std::max(indent, row.first.size() + 3);
    QStringList lines;
    for (const auto& [term, meaning] : rows) {
        lines << ("  " + term).leftJustified(indent);
        for (const QString& word : meaning.split(' ', Qt::SkipEmptyParts)) {
            if (lines.last().size() > indent && lines.last().size() + word.size() >= terminalWidth)
                lines << QString(indent, ' ');
            lines.last() += ' ' + word;
        }
    }
    return lines.join('\n');
}

QString overview() {
    HelpRows rows;
    for (const Command& command : commands())
        rows.emplace_back(command.name, command.summary);
    const QStringList examples{"consent --accept", "call open_app name=calc", "call smart_click target=7"};
    return QStringList{"Usage: clawdcursor [COMMAND] [options]",
                       purposeOfProgram + '\n' + withoutCommand,
                       columns(rows),
                       "Examples:\n  clawdcursor " + examples.join("\n  clawdcursor "),
                       "Exit codes:\n" + columns(exitCodes()),
                       "`clawdcursor COMMAND --help` gives a command's options and examples."}
        .join("\n\n");
}

QString helpOf(const Command& command) {
    QStringList examples;
    for (const Example& example : command.examples)
        examples << "  # " + example.purpose << "  " + example.line;
    return QStringList{"Usage: " + usageOf(command) + '\n' + command.summary,
                       "Options:\n" + columns(rowsOf(command.flags + commonFlags())),
                       "Examples:\n" + examples.join('\n')}
        .join("\n\n");
}

QString manPage() {
    QStringList lines{QString(R"(.TH CLAWDCURSOR 1 "" "clawdcursor %1" "User Commands")")
                          .arg(QCoreApplication::applicationVersion()),
                      ".nh",
                      ".ad l",
                      ".nr HY 0",
                      ".ds AD l",
                      ".SH NAME",
                      "clawdcursor \\- operate the desktop from scripts and AI agents",
                      ".SH SYNOPSIS",
                      R"(\fBclawdcursor\fR [\fICOMMAND\fR] [\fIoptions\fR])",
                      ".SH DESCRIPTION",
                      purposeOfProgram,
                      withoutCommand,
                      "Sending, deleting, paying and running commands wait for a person's approval, and",
                      "Ctrl+Alt+Shift+S stops everything.",
                      ".PP",
                      "\\fBclawdcursor\\-voice\\fR is a helper that it starts for speech and the microphone.",
                      ".SH OPTIONS"};
    lines << roffList(rowsOf(commonFlags()) +
                      HelpRows{{"-V, --version", "Without a command: print the version."}})
          << ".SH COMMANDS";
    for (const Command& command : commands()) {
        lines << ".SS " + command.name << roff(usageOf(command)) << ".PP" << roff(command.summary)
              << roffList(rowsOf(command.flags));
        for (const Example& example : command.examples)
            lines << roffExample(example);
    }
    lines << ".SH EXIT STATUS" << roffList(exitCodes()) << ".SH ENVIRONMENT"
          << roffList({{"AI_PROVIDER, AI_BASE_URL, AI_API_KEY, AI_MODEL",
                        "The model, unless options or the settings name one."},
                       {"OPENCLICKY_BRIDGE_TOKEN", "A second token for the bridge."}})
          << ".SH FILES"
          << roffList({{"~/.clawdcursor/settings.json", "Settings, and what is approved for good."},
                       {"~/.clawdcursor/token", "The REST token."},
                       {"~/.clawdcursor/guides/", "App guides and recordings."},
                       {"~/.clawdcursor/activity/", "A log of every call."}})
          << ".SH SEE ALSO"
          << "The manual begins at share/doc/clawdcursor/README.md, under the installation's prefix.";
    return lines.join('\n');
}

} // namespace clawd
