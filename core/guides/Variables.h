#pragma once

#include "core/base/Result.h"
#include "core/guides/Template.h"

#include <QHash>
#include <QJsonValue>
#include <QMap>

namespace clawd {

// Parameters by name.
using ParameterValues = QMap<QString, QString>;

// What a parameter or a variable holds.
struct Value {
    enum class Kind { Text, List, Row, Table };

    QString text; // Rows are lines, and their cells are parted by tabs.
    Kind kind = Kind::Text;
    QStringList columns;
    QList<QStringList> rows; // A list's have one cell each.
    bool isSecret = false;
    bool isFromScreen = false;

    static Value ofList(const QStringList& items);
    // `columns` may be empty.
    static Value ofTable(const QStringList& columns, const QList<QStringList>& rows);

    // What a loop goes through. A text gives its lines.
    QList<Value> items() const;
    // A row's cell by its column or number, a list's item by its number, or the count of either.
    Result<QString> field(const QString& name) const;
    // Those that its rows have in JSON, from left to right.
    QStringList keys() const;
    QJsonValue toJson() const;
};

// The values of one flow as it runs.
class Variables {
public:
    void set(const QString& name, const Value& value);
    // Null if it has no value yet.
    const Value* find(const QString& name) const;
    const ParameterValues& texts() const { return m_texts; }

    enum class Use {
        Text,
        Address, // Values are percent-encoded, but for one that the address begins with.
        Cells,   // Text from the screen does not become a formula.
    };
    // Each value is put in once, and is never read as a template.
    Result<QString> fill(const Template& text, Use use = Use::Text) const;
    // For people: a secret, and a name without a value, stay placeholders.
    QString show(const Template& text) const;

    static constexpr qsizetype longestText = 1'000'000;

private:
    Result<QString> textOf(const Template::Part& part) const;

    QHash<QString, Value> m_values;
    ParameterValues m_texts;
};

} // namespace clawd
