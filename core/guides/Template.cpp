#include "core/guides/Template.h"

#include <QRegularExpression>

namespace clawd {
namespace {

// A number in braces is a repeat count of a regular expression.
const QRegularExpression
    placeholderShape(R"(\{ *(?![\d ]+\})(\w(?:[\w -]{0,80}\w)?)(?:\.([^{}\n]{1,100}?))? *\})",
                     QRegularExpression::UseUnicodePropertiesOption);

bool followsPatternEscape(const QString& source, qsizetype index) {
    return index >= 2 && source[index - 2] == '\\' && QStringView(u"pPxoNgk").contains(source[index - 1]);
}

} // namespace

Template Template::parse(const QString& source, Syntax syntax) {
    Template parsed(syntax);
    // "}}" is one brace only where it closes a "{{", so that JSON can be typed as it is.
    int open = 0;
    for (qsizetype index = 0; index < source.size(); ++index) {
        const QChar character = source[index];
        const bool isDoubled = index + 1 < source.size() && source[index + 1] == character;
        if (character == '{' && isDoubled) {
            ++open;
            ++index;
        } else if (character == '}' && open > 0) {
            --open;
            index += isDoubled ? 1 : 0;
        } else if (character == '{' && !(syntax == Syntax::Pattern && followsPatternEscape(source, index))) {
            constexpr qsizetype longestPlaceholder = 200;
            const QRegularExpressionMatch match = placeholderShape.match(
                source.mid(index, longestPlaceholder), 0, QRegularExpression::NormalMatch,
                QRegularExpression::AnchorAtOffsetMatchOption);
            if (match.hasMatch()) {
                parsed.m_parts << Part{.name = match.captured(1), .field = match.captured(2).trimmed()};
                index += match.capturedLength() - 1;
                continue;
            }
        }
        parsed.addText(character);
    }
    return parsed;
}

Template Template::literal(const QString& text, Syntax syntax) {
    Template made(syntax);
    made.addText(text);
    return made;
}

Template Template::ofName(const QString& name) {
    Template made;
    if (!name.isEmpty())
        made.m_parts << Part{.name = name};
    return made;
}

void Template::addText(const QString& text) {
    if (text.isEmpty())
        return;
    if (m_parts.isEmpty() || !m_parts.last().name.isEmpty())
        m_parts.emplace_back();
    m_parts.last().text += text;
}

QString Template::text() const {
    QString whole;
    for (const Part& part : m_parts)
        whole += part.name.isEmpty() ? part.text : part.placeholder();
    return whole;
}

QString Template::source() const {
    if (QString plain = text(); !plain.contains('{') || parse(plain, m_syntax) == *this)
        return plain;
    QString escaped;
    int open = 0;
    for (const Part& part : m_parts) {
        for (const QChar character : part.text) {
            const bool isDoubled = character == '{' || (character == '}' && open > 0);
            if (isDoubled)
                open += character == '{' ? 1 : -1;
            escaped += QString(isDoubled ? 2 : 1, character);
        }
        if (!part.name.isEmpty())
            escaped += part.placeholder();
    }
    return escaped;
}

QStringList Template::names() const {
    QStringList found;
    for (const Part& part : m_parts)
        if (!part.name.isEmpty())
            found << part.name;
    return found;
}

QString Template::soleName() const {
    return m_parts.size() == 1 && m_parts.first().field.isEmpty() ? m_parts.first().name : QString();
}

void Template::rename(const QString& from, const QString& to) {
    for (Part& part : m_parts)
        if (!part.name.isEmpty() && part.name == from)
            part.name = to;
}

bool isPlaceholderName(const QString& name) {
    return !name.isEmpty() && Template::parse('{' + name + '}').soleName() == name;
}

} // namespace clawd
