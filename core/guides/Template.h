#pragma once

#include <QStringList>

namespace clawd {

// A text in which {name} stands for a parameter or a variable, and {name.field} for a part of one.
class Template {
public:
    // In a pattern, \p{L} names nothing, and what is put in is escaped.
    enum class Syntax { Text, Pattern };
    struct Part {
        QString text; // If it has no name.
        QString name;
        QString field;

        // As it is written.
        QString placeholder() const { return '{' + name + (field.isEmpty() ? field : '.' + field) + '}'; }
        bool operator==(const Part&) const = default;
    };

    Template() = default;
    explicit Template(Syntax syntax) : m_syntax(syntax) {}
    static Template parse(const QString& source, Syntax syntax = Syntax::Text);
    static Template literal(const QString& text, Syntax syntax = Syntax::Text);
    static Template ofName(const QString& name);

    // What `parse` reads as this template.
    QString source() const;
    // With each placeholder as it is written. For a literal, this is its text.
    QString text() const;
    const QList<Part>& parts() const { return m_parts; }
    Syntax syntax() const { return m_syntax; }
    bool isEmpty() const { return m_parts.isEmpty(); }
    bool isLiteral() const { return names().isEmpty(); }
    QStringList names() const;
    // Empty unless the template is one whole parameter or variable.
    QString soleName() const;
    void rename(const QString& from, const QString& to);

    bool operator==(const Template&) const = default;

private:
    void addText(const QString& text);

    QList<Part> m_parts;
    Syntax m_syntax = Syntax::Text;
};

// Whether {name} would be read as a placeholder for that name.
bool isPlaceholderName(const QString& name);

} // namespace clawd
