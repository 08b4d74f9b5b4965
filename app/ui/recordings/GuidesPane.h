#pragma once

#include "app/ui/kit/Notices.h"
#include "app/ui/recordings/RecordingController.h"

class QStandardItemModel;
class QTextEdit;

namespace clawd {

// Every guide with its recordings, to browse, edit, import, export and remove.
class GuidesPane : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(GuidesPane)

public:
    GuidesPane(Session& session, RecordingController& recordingController);

private:
    QAction* makeAction(const char* name, Glyph glyph, const QString& text, void (GuidesPane::*perform)());
    void listGuides();
    void select(const QString& key, const QString& recording);
    void showSelection();
    const GuideFile* file() const;

    void edit();
    void rename();
    void install();
    void exportGuide();
    void askToRemove();
    GuideCatalog::Done reportInPane(const QString& success);
    GuideCatalog::Done reportInDialog(FormDialog* dialog);

    Session& m_session;
    RecordingController& m_recordingController;
    QStandardItemModel* m_model;
    QTreeView* m_list = makeList(tr("Guides"));
    QTextEdit* m_page;
    Message* m_message = new Message;
    Banner* m_question = new Banner(Glyph::Trash, Tone::Warning);
    QAction* m_edit;
    QAction* m_rename;
    QAction* m_export;
    QAction* m_remove;
    QString m_key;       // Of the selected guide.
    QString m_recording; // Empty if the guide itself is selected.
};

} // namespace clawd
