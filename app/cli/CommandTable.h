#pragma once

#include "app/cli/Command.h"

namespace clawd {

struct Example {
    QString purpose;
    QString line;
};

// The one declaration from which parsing, --help, the man page and completion are made.
struct Command {
    QString name;
    QString operands; // Alternatives are separated by "|"; placeholders are in capitals.
    QString summary;
    QList<QCommandLineOption> flags;
    QList<Example> examples;
    Result<int> (*run)(const Invocation&);
};

QList<Command> commands();
// Those that every command takes.
QList<QCommandLineOption> commonFlags();

// What a flag means without its value; empty if it needs one.
QString impliedValueOf(const QString& flag);
// As it is typed, such as "--port N".
QString spellingOf(const QCommandLineOption& flag);
QList<QCommandLineOption> shownFlags(QList<QCommandLineOption> flags);

} // namespace clawd
