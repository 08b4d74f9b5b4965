#pragma once

#include "app/inspect/recordings/StepModel.h"
#include "app/ui/Commands.h"
#include "app/ui/editor/StepCommands.h"
#include "app/ui/kit/Notices.h"

namespace clawd {

// The editor: the open job's steps, the selected one's details, and its variables.
class StepsPane : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(StepsPane)

public:
    StepsPane(Session& session, RecordingController& controller, const Commands& commands);

private:
    QLayout* makeHeading(RecordingController& controller, const Commands& commands);
    QLayout* makeTools();
    void setUpList();
    QWidget* makeSide();
    void showState();

    Session& m_session;
    RecordingEditor& m_editor;
    StepCommands* m_commands;
    StepModel* m_model;
    Label* m_title = new Label({}, Tone::Plain, Label::Fit::Elide);
    QTreeView* m_list = makeList(tr("Steps"));
    ContentOrReason* m_content = nullptr;
    Banner* m_unsaved = new Banner(Glyph::Warning, Tone::Bad);
    Banner* m_problem = new Banner(Glyph::Warning, Tone::Warning);
};

} // namespace clawd
