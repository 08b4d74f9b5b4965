#include "app/inspect/CallLine.h"

#include "core/base/Files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace clawd {
namespace {

// A terminal would act on these when they are pasted, or display the line misleadingly.
bool isUnsafeInTerminal(QChar character) {
    const auto category = character.category();
    return category == QChar::Other_Control || category == QChar::Other_Format ||
           category == QChar::Separator_Line || category == QChar::Separator_Paragraph;
}

QString shellWord(QString word) {
    static const QRegularExpression harmless(R"(\A[A-Za-z0-9_.,:/=+-]+\z)");
    if (harmless.match(word).hasMatch())
        return word;
    if (std::ranges::none_of(std::as_const(word), isUnsafeInTerminal))
        return '\'' + word.replace('\'', R"('\'')") + '\'';
    QString escaped;
    for (const QChar character : std::as_const(word)) {
        if (!isUnsafeInTerminal(character) && !QStringView(uR"('\!)").contains(character))
            escaped += character;
        else
            for (const char byte : QString(character).toUtf8())
                escaped += QString("\\%1").arg(int(quint8(byte)), 3, 8, QChar('0'));
    }
    return "$'" + escaped + '\'';
}

QString printableJson(const QByteArray& json) {
    QString text;
    for (const QChar character : QString::fromUtf8(json))
        text += isUnsafeInTerminal(character)
                    ? QString("\\u%1").arg(int(character.unicode()), 4, 16, QChar('0'))
                    : QString(character);
    return text;
}

} // namespace

QString asCurlLine(const ToolCall& call, int port) {
    return QString("curl -s http://127.0.0.1:%1/execute/%2 -H \"Authorization: Bearer $(clawdcursor token)\" "
                   "-H 'Content-Type: application/json' -d %3")
        .arg(QString::number(port), call.tool, shellWord(printableJson(compactJson(call.arguments))));
}

QString asCallLine(const ToolCall& call, const QString& desktop) {
    QStringList words{"clawdcursor", "call"};
    if (!desktop.isEmpty())
        words << "--desktop" << shellWord(desktop);
    words << call.tool;
    for (auto argument = call.arguments.begin(); argument != call.arguments.end(); ++argument) {
        const QString value =
            argument->isArray()
                ? printableJson(QJsonDocument(argument->toArray()).toJson(QJsonDocument::Compact))
                : argument->toVariant().toString();
        words << argument.key() + '=' + shellWord(value);
    }
    return words.join(' ');
}

} // namespace clawd
