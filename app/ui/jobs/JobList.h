#pragma once

#include "app/ui/recordings/RecordingController.h"

class QStandardItem;
class QStandardItemModel;

namespace clawd {

// The person's jobs by application, each with its last result. Selecting one opens it.
class JobList : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(JobList)

public:
    JobList(Session& session, RecordingController& controller);

    bool hasJobs() const;
    QLineEdit* searchField() const { return m_search; }

    // The person has chosen one, which may be the open one.
    Notifier<> chosen;

private:
    QWidget* makeMenuButton();
    void listJobs();
    QStandardItem* resultItem(const QString& guide, const QString& job) const;
    void selectOpenJob();
    void askForNew();
    void askToRename();
    void askToDelete();
    void import();
    void exportOpenJob();
    bool isOpenJobOffered() const;
    void toggleOffer();

    Session& m_session;
    RecordingController& m_controller;
    QLineEdit* m_search = makeSearchField(tr("Search jobs"));
    QStandardItemModel* m_model;
    QTreeView* m_list = makeList(tr("Jobs"));
    Label* m_empty = new Label({}, Tone::Quiet, Label::Fit::Wrap);
    bool m_isListing = false;
};

} // namespace clawd
