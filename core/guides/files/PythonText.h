#pragma once

#include "core/guides/Condition.h"

#include <QHash>
#include <QSet>

namespace clawd {

// A literal that stays one line of text, whatever it holds.
QString pythonString(const QString& text);

// The names and the expressions of one Python function.
class PythonNames {
public:
    enum class Type { Text, Boolean, Number, List, Row, Table };

    // An identifier like the words that is no keyword, and that nothing else has.
    QString reserve(const QString& words);
    // That of a parameter or a variable, which is reserved at its first use.
    QString of(const QString& name);
    void setType(const QString& name, Type type) { m_types[name] = type; }
    Type typeOf(const QString& name) const { return m_types.value(name, Type::Text); }

    // An expression of the type str. In an address, values are percent-encoded.
    QString text(const Template& given, bool isAddress = false);
    // The arguments of `get`.
    QString locatorArguments(const TargetQuery& query);
    // As the dictionary that a flow's file would have.
    QString conditionData(const Condition& condition);

private:
    QString textOfPart(const Template::Part& part);
    QList<std::pair<QString, QString>> keysOf(const TargetQuery& query);

    QSet<QString> m_taken;
    QHash<QString, QString> m_identifiers;
    QHash<QString, Type> m_types;
};

} // namespace clawd
