#include "core/guides/Variables.h"

#include "core/base/Text.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace clawd {
namespace {

QString lineOfCells(QStringList cells) {
    static const QRegularExpression breaks(R"([\t\r\n]+)");
    return cells.replaceInStrings(breaks, " ").join('\t');
}

QJsonValue rowJson(const QStringList& keys, const QStringList& cells) {
    QJsonObject row;
    for (qsizetype index = 0; index < cells.size(); ++index)
        row[keys[index]] = cells[index];
    return row;
}

// A spreadsheet takes what follows an apostrophe as text. `before` is what has been typed so far.
QString withoutFormulas(const QString& before, QString text) {
    static const QRegularExpression formula(R"((?<=\A|[\t\n])(?=[=@]|[-+](?![\d.,]+(?:[\t\n]|\z))))");
    const bool beginsCell = before.isEmpty() || before.endsWith('\t') || before.endsWith('\n');
    return beginsCell ? text.replace(formula, "'") : text.prepend(' ').replace(formula, "'").sliced(1);
}

} // namespace

Value Value::ofList(const QStringList& items) {
    QList<QStringList> rows;
    for (const QString& item : items)
        rows << QStringList{item};
    Value list = ofTable({}, rows);
    list.kind = Kind::List;
    return list;
}

Value Value::ofTable(const QStringList& columns, const QList<QStringList>& rows) {
    QStringList lines;
    for (const QStringList& cells : rows)
        lines << lineOfCells(cells);
    return {lines.join('\n'), Kind::Table, columns, rows};
}

QList<Value> Value::items() const {
    QList<Value> found;
    if (kind == Kind::Text || kind == Kind::Row)
        for (const QString& item : kind == Kind::Row ? rows.first() : text.split('\n', Qt::SkipEmptyParts))
            found << Value{item};
    else
        for (const QStringList& cells : rows)
            found << (kind == Kind::List ? Value{cells.first()}
                                         : Value{lineOfCells(cells), Kind::Row, columns, {cells}});
    for (Value& item : found)
        item.isFromScreen = isFromScreen;
    return found;
}

Result<QString> Value::field(const QString& name) const {
    if (kind == Kind::Row) {
        const auto column = std::ranges::find(columns, wordsOf(name), wordsOf);
        if (columns.contains(name) || column != columns.end())
            return rows.first().value(columns.contains(name) ? columns.indexOf(name)
                                                             : column - columns.begin());
    }
    const QList<Value> all = items();
    if (name == "count")
        return QString::number(all.size());
    if (const int number = name.toInt(); number >= 1 && number <= all.size())
        return all[number - 1].text;
    return Error{ErrorCode::NotFound, QString("it has no part %1").arg(quoted(name)),
                 kind == Kind::Row && !columns.isEmpty()
                     ? QString("Its columns are: %1.").arg(oneLine(columns.join(", ")))
                     : QString("Its parts are numbered, and it has %1.").arg(all.size())};
}

QStringList Value::keys() const {
    QStringList found;
    for (const QStringList& cells : rows)
        while (found.size() < cells.size()) {
            const QString column = columns.value(found.size());
            found << (column.isEmpty() || found.contains(column) ? QString::number(found.size() + 1) : column);
        }
    return found;
}

QJsonValue Value::toJson() const {
    if (kind == Kind::Text)
        return text;
    const QStringList names = keys();
    if (kind == Kind::Row)
        return rowJson(names, rows.first());
    QJsonArray list;
    for (const QStringList& cells : rows)
        list << (kind == Kind::List ? QJsonValue(cells.first()) : rowJson(names, cells));
    return list;
}

void Variables::set(const QString& name, const Value& value) {
    m_values[name] = value;
    m_texts[name] = value.text;
}

const Value* Variables::find(const QString& name) const {
    const auto found = m_values.find(name);
    return found == m_values.end() ? nullptr : &*found;
}

Result<QString> Variables::textOf(const Template::Part& part) const {
    const Value* value = find(part.name);
    if (!value)
        return Error{ErrorCode::InvalidArgument,
                     QString("%1 has no value, since the step that gives it one has not run.")
                         .arg(oneLine(part.placeholder()))};
    Result<QString> text = part.field.isEmpty() ? value->text : value->field(part.field);
    if (text)
        return text;
    return Error{ErrorCode::InvalidArgument,
                 QString("%1 cannot be put in: %2.").arg(oneLine(part.placeholder()), text.error().message),
                 text.error().hint};
}

Result<QString> Variables::fill(const Template& text, Use use) const {
    QString whole;
    for (const Template::Part& part : text.parts()) {
        if (part.name.isEmpty()) {
            whole += part.text;
            continue;
        }
        TRY_SET(QString value, textOf(part));
        if (text.syntax() == Template::Syntax::Pattern)
            value = "(?:" + QRegularExpression::escape(value) + ')';
        else if (use == Use::Address && !whole.isEmpty() && !whole.endsWith("://"))
            value = QString::fromLatin1(value.toUtf8().toPercentEncoding());
        else if (use == Use::Cells && find(part.name)->isFromScreen)
            value = withoutFormulas(whole, value);
        whole += value;
        if (whole.size() > longestText)
            return Error{ErrorCode::InvalidArgument,
                         QString("The text would have more than %1 characters.").arg(longestText)};
    }
    return whole;
}

QString Variables::show(const Template& text) const {
    QString whole;
    for (const Template::Part& part : text.parts()) {
        const Value* value = find(part.name);
        if (part.name.isEmpty())
            whole += part.text;
        else
            whole += value && !value->isSecret ? textOf(part).valueOr(part.placeholder()) : part.placeholder();
        if (whole.size() > longestText)
            break;
    }
    return whole;
}

} // namespace clawd
