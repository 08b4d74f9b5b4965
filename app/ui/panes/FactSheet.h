#pragma once

#include "app/inspect/Inspection.h"
#include "app/ui/kit/FormGrid.h"

#include <QCoreApplication>

namespace clawd {

// What is known of the selection. A fact that it lacks takes no room.
class FactSheet : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FactSheet)

public:
    FactSheet();

    void describe(const Inspection& inspection, const QStringList& actions);

private:
    Label* addFact(const QString& name, const QString& caption);
    void setFact(Label* fact, const QString& text);

    FormGrid* m_form;
    Label* m_role = new Label({}, Tone::Accent);
    Label* m_name = new Label({}, Tone::Plain, Label::Fit::Wrap);
    Label* m_value;
    Label* m_states;
    Label* m_actions;
    Label* m_text;
    Label* m_image;
    Label* m_screen;
};

} // namespace clawd
