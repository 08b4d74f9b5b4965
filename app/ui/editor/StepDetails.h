#pragma once

#include "app/ui/editor/StepCommands.h"
#include "app/ui/kit/FormGrid.h"
#include "app/ui/kit/Notices.h"

#include <QCoreApplication>

class QCheckBox;

namespace clawd {

class StepPictures;

// The selected step: its texts to edit, what came of it with its pictures, and its repair to review.
class StepDetails : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(StepDetails)

public:
    StepDetails(RecordingEditor& editor, const StepCommands& commands);

private:
    QLineEdit* addField(const char* name, const QString& caption,
                        Status (*change)(Step&, Recording&, const QString&));
    QCheckBox* addOption(const char* name, const QString& caption, void (*change)(Step&, Recording&, bool));
    void showStep();
    void showResult(const Step& step, const StepResult* result);

    RecordingEditor& m_editor;
    FormGrid* m_form;
    Label* m_heading = new Label({}, Tone::Plain, Label::Fit::Wrap);
    Label* m_where = new Label({}, Tone::Plain, Label::Fit::Elide);
    QLineEdit* m_name;
    QLineEdit* m_text;
    QCheckBox* m_mayDiffer = nullptr;
    QCheckBox* m_mayRepeat = nullptr;
    QCheckBox* m_commit = nullptr;
    QCheckBox* m_optional = nullptr;
    QCheckBox* m_pinned = nullptr;
    Label* m_expected = new Label({}, Tone::Plain, Label::Fit::Elide);
    Label* m_result = new Label({}, Tone::Plain, Label::Fit::Wrap);
    Banner* m_repair = new Banner(Glyph::Pencil, Tone::Warning);
    Banner* m_weakness = new Banner(Glyph::Warning, Tone::Warning);
    QPushButton* m_addCheck = nullptr;
    QPushButton* m_teach = nullptr;
    StepPictures* m_pictures;
    int m_row = -1;
};

} // namespace clawd
