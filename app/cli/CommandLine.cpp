#include "app/cli/CommandLine.h"

#include "app/cli/Completion.h"
#include "app/cli/Help.h"
#include "app/cli/Terminal.h"
#include "core/base/Text.h"

#include <QJsonObject>
#include <QRegularExpression>

namespace clawd {
namespace {

// QCommandLineParser has no optional values.
QStringList withImpliedValues(QStringList arguments) {
    for (qsizetype index = 0; index < arguments.size() && arguments[index] != "--"; ++index)
        if (const QString value = impliedValueOf(arguments[index]);
            !value.isEmpty() && arguments.value(index + 1, "-").startsWith('-'))
            arguments[index] += '=' + value;
    return arguments;
}

int reportFailure(const Error& error, const QCommandLineParser& flags) {
    printFailure(error.sentence());
    if (flags.optionNames().contains("json"))
        printJson(QJsonObject{{"isError", true}, {"code", wireName(error.code)}, {"text", error.sentence()}});
    return 1;
}

int refuseUsage(const QString& message) {
    printFailure(message);
    return 2;
}

} // namespace

int runCommandLine(int argc, char** argv) {
    QStringList arguments;
    for (int index = 1; index < argc; ++index)
        arguments << QString::fromUtf8(argv[index]);
    int ownCount = 1;
    if (arguments.value(0) == "--complete") {
        const QCoreApplication application(ownCount, argv);
        for (const QString& word : completionsOf(arguments.mid(1)))
            printLine(word);
        return 0;
    }
    if (arguments.size() == 2 && arguments[0] == "help" && !arguments[1].startsWith('-'))
        arguments = {arguments[1], "--help"};
    arguments = withImpliedValues(arguments);
    QString name = arguments.value(0);
    if (name == "--version" || name == "-V") {
        printLine(QCoreApplication::applicationVersion());
        return 0;
    }
    if (name == "help" || name == "--help" || name == "-h") {
        printLine(arguments.value(1) == "--man" ? manPage() : overview());
        return 0;
    }
    const bool opensWindow = arguments.isEmpty() || name.startsWith('-');
    if (opensWindow)
        arguments.prepend(name = "serve");
    const QList<Command> all = commands();
    const auto command = std::ranges::find(all, name, &Command::name);
    if (command == all.end())
        return refuseUsage(QString("there is no command %1.\n\n%2").arg(quoted(name), overview()));

    // The host makes its own application object, once it knows which desktop its dialogs go to.
    const auto application =
        (name == "serve" || name == "start") && !arguments.contains("--help") && !arguments.contains("-h")
            ? nullptr
            : std::make_unique<QCoreApplication>(ownCount, argv);
    QCommandLineParser flags;
    flags.addOptions(command->flags + commonFlags());
    if (!flags.parse(arguments))
        return refuseUsage(QString("%1 See `clawdcursor %2 --help`.").arg(flags.errorText(), name));
    if (flags.isSet("help")) {
        printLine(helpOf(*command));
        return 0;
    }
    if (command->operands.isEmpty() && !flags.positionalArguments().isEmpty())
        return refuseUsage(
            QString("%1 takes no argument %2.").arg(name, quoted(flags.positionalArguments().first())));
    static const QRegularExpression safeName(R"(\A[A-Za-z0-9][A-Za-z0-9_-]{0,39}\z)");
    if (flags.isSet("desktop") && !safeName.match(flags.value("desktop")).hasMatch())
        return refuseUsage("--desktop takes up to 40 letters, digits, hyphens and underscores.");

    const Result<int> exitCode =
        (opensWindow ? runWindow : command->run)({flags, flags.positionalArguments(), argv[0]});
    return exitCode ? *exitCode : reportFailure(exitCode.error(), flags);
}

} // namespace clawd
