#include "app/ui/recordings/FormDialog.h"

#include "core/base/Translation.h"

#include <QDialogButtonBox>
#include <QEvent>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>

namespace clawd {

FormDialog::FormDialog(QWidget& parent, const QString& title, const QString& confirmation)
    : QDialog(&parent), m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel)),
      m_confirm(m_buttons->addButton(confirmation, QDialogButtonBox::AcceptRole)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    auto* heading = new Label(title, Tone::Plain, Label::Fit::Elide);
    heading->makeHeading(1.3);
    m_confirm->setObjectName("confirm");
    m_problem->setObjectName("formProblem");
    m_problem->hide();

    // A recording may have more parameters than the screen has room for.
    auto* sheet = new QScrollArea;
    sheet->setFrameShape(QFrame::NoFrame);
    sheet->setFocusPolicy(Qt::NoFocus);
    sheet->setWidgetResizable(true);
    sheet->setWidget(new QWidget);
    m_form = new QFormLayout(sheet->widget());
    m_form->setContentsMargins({});
    m_form->setVerticalSpacing(8);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(14);
    for (QWidget* part : QList<QWidget*>{heading, sheet, m_problem})
        column->addWidget(part, part == sheet ? 1 : 0);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_buttons, &QDialogButtonBox::accepted, this, [this] {
        m_confirm->setEnabled(false);
        submit();
    });
}

void FormDialog::reportProblem(const QString& text) {
    m_confirm->setEnabled(true);
    m_problem->setText(translated(text));
    if (m_problem->isHidden())
        resize(width(), height() + m_problem->heightForWidth(width() - 40) + layout()->spacing());
    m_problem->show();
}

QLineEdit* FormDialog::addField(const QString& name, const QString& caption, const QString& text) {
    auto* field = new QLineEdit;
    field->setMaxLength(std::numeric_limits<int>::max());
    field->setText(text);
    field->setObjectName(name);
    field->setAccessibleName(caption);
    m_form->addRow(new Label(caption), field);
    if (!focusWidget()) {
        field->setFocus();
        field->selectAll();
    }
    return field;
}

Label* FormDialog::addNote(const QString& text, Tone tone) {
    auto* note = new Label(text, tone, Label::Fit::Wrap);
    m_form->addRow(note);
    return note;
}

QSize FormDialog::sizeForForm() const {
    const int content =
        m_form->hasHeightForWidth() ? m_form->heightForWidth(m_formWidth) : m_form->sizeHint().height();
    const int around = 76 + m_buttons->sizeHint().height() + 2 * fontMetrics().height();
    return QSize(std::max(m_formWidth, m_form->minimumSize().width()) + 40, content + around)
        .boundedTo(screen()->availableSize() * 0.9);
}

// It grows with its form, and stays on the screen.
bool FormDialog::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::LayoutRequest || !isVisible())
        return QDialog::eventFilter(watched, event);
    if (const QSize wanted = size().expandedTo(sizeForForm()); wanted != size()) {
        const int overhang =
            frameGeometry().bottom() + wanted.height() - height() - screen()->availableGeometry().bottom();
        resize(wanted);
        if (overhang > 0)
            move(x(), y() - overhang);
    }
    return false;
}

void FormDialog::present() {
    if (!isVisible()) {
        // Last, so that Tab reaches every field first.
        layout()->addWidget(m_buttons);
        m_confirm->setDefault(true);
        resize(sizeForForm());
        m_form->parentWidget()->installEventFilter(this);
    }
    show();
    activateWindow();
}

} // namespace clawd
