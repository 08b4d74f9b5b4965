#include "core/guides/files/PythonText.h"

#include "core/guides/RecordingKeys.h"

#include <QRegularExpression>

namespace clawd {
namespace {

// Python's keywords, and the names that an exported script uses.
const QStringList reservedWords =
    QString(
        "and as assert async await break class continue def del elif else except finally for from global if "
        "import in is lambda nonlocal not or pass raise return try while with yield "
        "bool desktop dict expect first_group getpass input int len list object print quote range re str")
        .split(' ');

// It reads better than one with doubled backslashes.
QString pythonPattern(const QString& pattern) {
    const bool canBeRaw = pattern.contains('\\') && !pattern.endsWith('\\') &&
                          pythonString(pattern).size() == pattern.size() + pattern.count('\\') + 2;
    return canBeRaw ? "r\"" + pattern + '"' : pythonString(pattern);
}

} // namespace

QString pythonString(const QString& text) {
    static const QHash<char32_t, QString> escapes{
        {'\\', R"(\\)"}, {'"', R"(\")"}, {'\n', R"(\n)"}, {'\t', R"(\t)"}};
    QString literal = "\"";
    for (const char32_t character : text.toUcs4()) {
        if (escapes.contains(character))
            literal += escapes[character];
        else if (character == ' ' || (QChar::isPrint(character) && !QChar::isSpace(character)))
            literal += QString::fromUcs4(&character, 1);
        else
            literal += QString::asprintf(character > 0xffff ? R"(\U%08x)" : R"(\u%04x)", uint(character));
    }
    return literal + '"';
}

QString PythonNames::reserve(const QString& words) {
    static const QRegularExpression others(R"([^\p{Ll}\p{Lo}0-9]+)");
    // Python takes two names with the same normal form for one.
    QString base =
        words.normalized(QString::NormalizationForm_KC).toLower().split(others, Qt::SkipEmptyParts).join('_');
    if (base.isEmpty() || base.front().isDigit())
        base.prepend(base.isEmpty() ? "value" : "value_");
    if (reservedWords.contains(base))
        base += '_';
    QString identifier = base;
    for (int number = 2; m_taken.contains(identifier); ++number)
        identifier = QString("%1_%2").arg(base).arg(number);
    m_taken << identifier;
    return identifier;
}

QString PythonNames::of(const QString& name) {
    if (!m_identifiers.contains(name))
        m_identifiers[name] = reserve(name);
    return m_identifiers[name];
}

QString PythonNames::textOfPart(const Template::Part& part) {
    const QString name = of(part.name);
    const Type type = typeOf(part.name);
    if (part.field.isEmpty())
        return QStringList{"%1",
                           "str(%1).lower()",
                           "str(%1)",
                           R"("\n".join(%1))",
                           R"("\t".join(%1.values()))",
                           R"("\n".join("\t".join(row.values()) for row in %1))"}
            .at(int(type))
            .arg(name);
    const QString items = type == Type::Row    ? QString("list(%1.values())").arg(name)
                          : type == Type::Text ? name + ".splitlines()"
                                               : name;
    if (const int number = part.field.toInt(); number > 0)
        return QString(type == Type::Table ? R"("\t".join(%1[%2].values()))" : "%1[%2]")
            .arg(items)
            .arg(number - 1);
    if (part.field == "count")
        return QString("str(len(%1))").arg(items);
    return name + '[' + pythonString(part.field) + ']';
}

QString PythonNames::text(const Template& given, bool isAddress) {
    const bool isPattern = given.syntax() == Template::Syntax::Pattern;
    QStringList terms;
    QString formatted;
    bool fitsFormat = !isPattern && !given.isLiteral() && given.parts().size() > 1;
    for (const Template::Part& part : given.parts()) {
        if (part.name.isEmpty()) {
            terms << (isPattern ? pythonPattern(part.text) : pythonString(part.text));
            formatted += pythonString(part.text).sliced(1).chopped(1).replace('{', "{{").replace('}', "}}");
            continue;
        }
        const char* wrapper = isPattern                       ? "re.escape(%1)"
                              : isAddress && !terms.isEmpty() ? R"(quote(%1, safe=""))"
                                                              : "%1";
        terms << QString(wrapper).arg(textOfPart(part));
        // Before Python 3.12, an expression in an f-string cannot hold its quotes.
        fitsFormat &= !terms.last().contains('"');
        const bool isNumber = typeOf(part.name) == Type::Number && part.field.isEmpty();
        formatted += '{' + (isNumber ? of(part.name) : terms.last()) + '}';
    }
    if (fitsFormat)
        return "f\"" + formatted + '"';
    return terms.isEmpty() ? pythonString({}) : terms.join(" + ");
}

QList<std::pair<QString, QString>> PythonNames::keysOf(const TargetQuery& query) {
    QList<std::pair<QString, QString>> keys;
    for (const auto& [key, value] :
         {std::pair("name", query.name),
          {"role", Template::literal(query.role ? roleName(*query.role) : QString())},
          {"row", query.row},
          {"column", query.column},
          {"in", query.within},
          {"matching", query.matching},
          {"selector", Template::literal(query.selector)}})
        if (!value.isEmpty())
            keys.emplace_back(key, text(value));
    return keys;
}

QString PythonNames::locatorArguments(const TargetQuery& query) {
    QStringList arguments;
    for (const auto& [key, value] : keysOf(query))
        arguments << (key == "name" ? value : (key == "in" ? "within" : key) + '=' + value);
    return arguments.join(", ");
}

QString PythonNames::conditionData(const Condition& condition) {
    QStringList operands;
    if (condition.hasTarget()) {
        QStringList entries;
        for (const auto& [key, value] : keysOf(condition.target))
            entries << pythonString(key) + ": " + value;
        operands << '{' + entries.join(", ") + '}';
    }
    for (const Template& operand : condition.texts)
        operands << text(operand);
    for (const Condition& part : condition.parts)
        operands << conditionData(part);
    const bool isList =
        operands.size() > 1 || condition.kind == Condition::Kind::All || condition.kind == Condition::Kind::Any;
    return QString(isList ? "{%1: [%2]}" : "{%1: %2}")
        .arg(pythonString(keys::spellings(condition.kind).at(int(condition.kind))), operands.join(", "));
}

} // namespace clawd
