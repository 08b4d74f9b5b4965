#pragma once

#include "app/inspect/Session.h"
#include "app/ui/kit/Controls.h"

class QStandardItemModel;

namespace clawd {

// The past runs, newest first. Selecting one opens it.
class RunList : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RunList)

public:
    explicit RunList(Session& session);

private:
    void listRuns();

    Session& m_session;
    QStandardItemModel* m_model;
    QTreeView* m_list = makeList(tr("Past runs"));
    bool m_isListing = false;
};

} // namespace clawd
