#pragma once

#include "app/inspect/recordings/StepModel.h"
#include "app/ui/kit/Notices.h"
#include "app/ui/recordings/RecordingController.h"

class QComboBox;

namespace clawd {

// The open recording's steps, with every edit.
class StepsPane : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(StepsPane)

public:
    StepsPane(Session& session, RecordingController& recordingController);

private:
    struct ActionSpec {
        const char* name;
        Glyph glyph;
        QString text;
        QKeySequence keys;
        std::function<bool()> isPossible;
        std::function<void()> perform;
    };
    QWidget* addButtonFor(const ActionSpec& command, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
    QList<QWidget*> makeEditButtons();
    QList<QWidget*> makePickButtons();
    QList<QWidget*> makeRunButtons();
    void addBanners(QVBoxLayout& column);
    QWidget* makeSteps();
    void listRecordings();
    void showState();

    Session& m_session;
    RecordingEditor& m_editor;
    RecordingController& m_recordingController;
    StepModel* m_model;
    QComboBox* m_recordings;
    QTreeView* m_list = makeList(tr("Steps"));
    ContentOrReason* m_content = nullptr;
    Banner* m_draft = new Banner(Glyph::Record, Tone::Warning);
    Banner* m_unsaved = new Banner(Glyph::Warning, Tone::Bad);
    QList<std::pair<QAction*, std::function<bool()>>> m_actionConditions;
    QString m_shownDigest; // The recording that the messages are about.
};

} // namespace clawd
