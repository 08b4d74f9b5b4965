#pragma once

#include "app/ui/kit/Controls.h"

#include <QDialog>

class QDialogButtonBox;
class QFormLayout;
class QLineEdit;

namespace clawd {

// A form that stays open until what it asks for has worked. It is not modal, so Stop stays in reach, and it
// deletes itself.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget& parent, const QString& title, const QString& confirmation);

    // Called when the person confirms. It leads to `conclude`.
    std::function<void()> submit;
    // Closes the dialog, or says in it what went wrong.
    template <typename Outcome>
    void conclude(const Outcome& outcome) {
        if (outcome)
            accept();
        else
            reportProblem(outcome.error().sentence());
    }
    void reportProblem(const QString& text);

    QFormLayout& form() const { return *m_form; }
    QDialogButtonBox& buttons() const { return *m_buttons; }
    QLineEdit* addField(const QString& name, const QString& caption, const QString& text);
    Label* addNote(const QString& text, Tone tone = Tone::Quiet);
    void setFormWidth(int width) { m_formWidth = width; }
    void present();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    QSize sizeForForm() const;

    int m_formWidth = 520;
    QFormLayout* m_form;
    QDialogButtonBox* m_buttons;
    QPushButton* m_confirm;
    Label* m_problem = new Label({}, Tone::Bad, Label::Fit::Wrap);
};

} // namespace clawd
