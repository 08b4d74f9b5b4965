#pragma once

#include "app/ui/Commands.h"

#include <QWidget>

class QComboBox;

namespace clawd {

// The choice of window, the main commands, and Stop. Not a QToolBar, which hides what does not fit.
class TopBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TopBar)

public:
    TopBar(Session& session, const Commands& commands);

private:
    void listWindows();
    static QString nameOf(const Window& window);

    Session& m_session;
    QComboBox* m_windows;
    QList<std::pair<QString, WindowId>> m_entries;
};

} // namespace clawd
