#pragma once

#include "app/inspect/Session.h"
#include "app/ui/panes/ReplyView.h"

namespace clawd {

// Every call of every caller. Selecting an action puts what it saw into the other panes.
class ActivityPane : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ActivityPane)

public:
    explicit ActivityPane(Session& session);

private:
    // The call that is selected, if any.
    const CallRecord* current() const;
    void showCall(bool newlySelected);
    void showRows();

    Session& m_session;
    QTreeView* m_list = makeList(tr("Activity"));
    ContentOrReason* m_content;
    ReplyView* m_reply = new ReplyView("activityReply");
    bool m_atEnd = true;
};

} // namespace clawd
