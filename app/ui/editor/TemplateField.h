#pragma once

#include "core/guides/Template.h"

#include <QCoreApplication>
#include <QWidget>

class QLineEdit;
class QPlainTextEdit;

namespace clawd {

// A text in which {name} stands for a value, with a menu of the names that there are.
class TemplateField : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TemplateField)

public:
    enum class Size { Line, Lines };
    TemplateField(const QString& caption, const QString& source, const QStringList& names,
                  Size size = Size::Line);

    QString source() const;
    void setSource(const QString& source);
    Template value(Template::Syntax syntax = Template::Syntax::Text) const {
        return Template::parse(source(), syntax);
    }
    // One for each line that is not empty.
    QList<Template> lines() const;
    void setPlaceholderText(const QString& text);

private:
    // With `selectsName`, typing replaces the name.
    void insert(const QString& name, bool selectsName);

    QLineEdit* m_line = nullptr; // One of these two is null.
    QPlainTextEdit* m_lines = nullptr;
};

} // namespace clawd
