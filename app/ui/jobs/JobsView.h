#pragma once

#include "app/ui/Commands.h"
#include "app/ui/kit/Notices.h"
#include "app/ui/recordings/RecordingController.h"

namespace clawd {

class JobList;

// The list of jobs beside the editor, or beside the ways to begin while no job is open.
class JobsView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(JobsView)

public:
    JobsView(Session& session, RecordingController& controller, const Commands& commands);

    QLineEdit* searchField() const;

private:
    void showPage(QWidget* page);
    void showState();
    void openLatestJob();
    void trySample();

    Session& m_session;
    RecordingController& m_controller;
    JobList* m_list;
    QStackedWidget* m_pages = new QStackedWidget;
    QWidget* m_welcome;
    QWidget* m_editor;
    Banner* m_draft = new Banner(Glyph::Record, Tone::Warning);
    Message* m_message = new Message;
    QString m_shownDigest; // Of the job that the message is about.
    QString m_greeting;    // For the job that is being opened.
    bool m_hasListed = false;
};

} // namespace clawd
