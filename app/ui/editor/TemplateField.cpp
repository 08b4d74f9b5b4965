#include "app/ui/editor/TemplateField.h"

#include "app/ui/kit/Controls.h"

#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QToolButton>

namespace clawd {

TemplateField::TemplateField(const QString& caption, const QString& source, const QStringList& names,
                             Size size) {
    QWidget* input = nullptr;
    if (size == Size::Lines || source.contains('\n')) {
        input = m_lines = new QPlainTextEdit;
        m_lines->setTabChangesFocus(true);
        m_lines->setFixedHeight(4 * fontMetrics().height());
    } else {
        input = m_line = new QLineEdit;
        m_line->setMaxLength(std::numeric_limits<int>::max());
    }
    setSource(source);
    input->setAccessibleName(caption);
    setFocusProxy(input);

    auto* button = new QToolButton;
    button->setText("{ }");
    button->setToolTip(tr("Put in a parameter or a variable"));
    button->setAccessibleName(button->toolTip());
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    for (const QString& name : names)
        button->menu()->addAction(name, this, [this, name] { insert(name, false); });
    button->menu()->addSeparator();
    button->menu()->addAction(tr("A new parameter"), this, [this] { insert("name", true); });
    QHBoxLayout* row = makeRow({input}, {});
    row->setSpacing(2);
    row->addWidget(button, 0, Qt::AlignTop);
    setLayout(row);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

QString TemplateField::source() const {
    return m_line ? m_line->text() : m_lines->toPlainText();
}

void TemplateField::setSource(const QString& source) {
    if (m_line)
        m_line->setText(source);
    else
        m_lines->setPlainText(source);
}

QList<Template> TemplateField::lines() const {
    QList<Template> texts;
    for (const QString& line : source().split('\n', Qt::SkipEmptyParts))
        texts << Template::parse(line);
    return texts;
}

void TemplateField::setPlaceholderText(const QString& text) {
    if (m_line)
        m_line->setPlaceholderText(text);
    else
        m_lines->setPlaceholderText(text);
}

void TemplateField::insert(const QString& name, bool selectsName) {
    const auto length = int(name.size());
    setFocus();
    if (m_line) {
        m_line->insert('{' + name + '}');
        if (selectsName)
            m_line->setSelection(m_line->cursorPosition() - 1 - length, length);
        return;
    }
    QTextCursor cursor = m_lines->textCursor();
    cursor.insertText('{' + name + '}');
    if (selectsName) {
        cursor.movePosition(QTextCursor::Left);
        cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor, length);
    }
    m_lines->setTextCursor(cursor);
}

} // namespace clawd
