#include "app/inspect/assistant/Turn.h"

#include "core/base/Text.h"

#include <QRegularExpression>

namespace clawd {

namespace {

const QRegularExpression fencedBlock(R"((?ms)^[ \t]*(`{3,})[^`\n]*\n(.*?)^[ \t]*\1`*[ \t]*$)");

} // namespace

QString Turn::shownText() const {
    QString text = advice.text;
    QRegularExpressionMatch last;
    for (const QRegularExpressionMatch& block : fencedBlock.globalMatch(advice.text))
        last = block;
    if (advice.toType && last.hasMatch())
        text.remove(last.capturedStart(), last.capturedLength());
    return text.replace(fencedBlock, "\\2").trimmed();
}

QString Turn::spokenText() const {
    return leftWhole(QString(advice.text).remove(fencedBlock).simplified(), 4000);
}

} // namespace clawd
