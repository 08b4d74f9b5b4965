#include "core/guides/files/FlowFile.h"
#include "core/guides/files/PythonFunction.h"

#include <QRegularExpression>

namespace clawd {
namespace {

QString importsFor(QString code) {
    static const QRegularExpression textsAndComments(R"(r?"(?:[^"\\\n]|\\.)*"|#.*)");
    code.remove(textsAndComments);
    const auto uses = [&](const QString& name) {
        return code.contains(
            QRegularExpression(R"((?<![\w.]))" + QRegularExpression::escape(name) + R"(\b(?!=))"));
    };
    QStringList lines;
    for (const auto& [name, line] : {std::pair("re", "import re"),
                                     {"getpass", "from getpass import getpass"},
                                     {"Path", "from pathlib import Path"},
                                     {"Any", "from typing import Any"},
                                     {"quote", "from urllib.parse import quote"}})
        if (uses(name))
            lines << line;
    if (!lines.isEmpty())
        lines << QString();
    QStringList ours{"Desktop", "Rejected", "Skipped", "expect", "first_group"};
    ours.removeIf(std::not_fn(uses));
    return (lines << "from clawdcursor import " + ours.join(", ")).join('\n');
}

QString mainBlockFor(const Recording& flow, const QString& function, const PythonModule& module) {
    QStringList arguments{"desktop"};
    const QStringList identifiers = pythonParametersOf(flow, module);
    for (qsizetype index = 0; index < identifiers.size(); ++index) {
        const Parameter& parameter = flow.parameters[index];
        const char* asking = parameter.secret                       ? "%1=getpass(%2)"
                             : parameter.type == ValueType::Boolean ? R"(%1=input(%2) == "true")"
                                                                    : "%1=input(%2)";
        if (parameter.secret || parameter.isRequired)
            arguments << QString(asking).arg(identifiers[index], pythonString(parameter.name + ": "));
    }
    constexpr qsizetype longestLine = 70;
    QString list = arguments.join(", ");
    if (list.size() > longestLine)
        list = "\n            " + arguments.join(",\n            ") + ",\n        ";
    return QString("if __name__ == \"__main__\":\n    with Desktop.connect() as desktop:\n        ") +
           QString(flow.outputNames().isEmpty() ? "%1(%2)" : "print(%1(%2))").arg(function, list);
}

} // namespace

Result<QByteArray> flowPython(const Recording& recording) {
    PythonModule module;
    TRY_SET(const QString function, addPythonFunction(recording, module));
    const QString main = mainBlockFor(recording, function, module);
    QStringList parts = QStringList{importsFor(module.functions.join('\n') + main)} + module.functions;
    if (!module.recordedSteps.isEmpty())
        parts << "# What was seen of the targets that no name finds. It may show parts of your "
                 "screen.\nRECORDED = {\n" +
                     module.recordedSteps.join('\n') + "\n}";
    return ((parts << main).join("\n\n\n") + '\n').toUtf8();
}

} // namespace clawd
