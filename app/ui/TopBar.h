#pragma once

#include "app/ui/Commands.h"

#include <QWidget>

namespace clawd {

// The three views, Record, the assistant and Stop. Not a QToolBar, which hides what does not fit.
class TopBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TopBar)

public:
    TopBar(Session& session, const Commands& commands);
};

} // namespace clawd
