#include "core/base/Pattern.h"

#include "core/base/Text.h"

namespace clawd {

Result<Pattern> Pattern::compile(const QString& source) {
    if (source.size() > longest)
        return Error{ErrorCode::InvalidArgument,
                     QString("A regular expression has at most %1 characters.").arg(longest)};
    constexpr auto options = QRegularExpression::UseUnicodePropertiesOption;
    Pattern pattern;
    pattern.m_source = source;
    // The engine counts anew from each place where a match could start, so it is given only one.
    pattern.m_expression = QRegularExpression(
        QString(R"((*LIMIT_MATCH=%1)\A(?s:.*?)\K(?:%2))").arg(QString::number(mostSearchSteps), source),
        options);
    for (const QRegularExpression& expression : {QRegularExpression(source, options), pattern.m_expression})
        if (!expression.isValid())
            return Error{
                ErrorCode::InvalidArgument,
                QString("%1 is not a regular expression: %2.").arg(quoted(source), expression.errorString())};
    return pattern;
}

Result<std::optional<Pattern::Match>> Pattern::search(const QString& text) const {
    const QRegularExpressionMatch match = m_expression.match(text);
    if (!match.isValid())
        return Error{ErrorCode::InvalidArgument,
                     QString("The search for %1 was given up, since it took too long.").arg(quoted(m_source)),
                     "Make it simpler: a repeat inside a repeat, such as (a+)+, is the usual cause."};
    if (!match.hasMatch())
        return std::nullopt;
    return Match{match.captured(), match.captured(m_expression.captureCount() > 0 ? 1 : 0)};
}

} // namespace clawd
