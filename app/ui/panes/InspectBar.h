#pragma once

#include "app/ui/Commands.h"

#include <QWidget>

class QComboBox;

namespace clawd {

// The choice of the window to inspect, and the commands that read it.
class InspectBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(InspectBar)

public:
    InspectBar(Session& session, const Commands& commands);

private:
    void listWindows();
    static QString nameOf(const Window& window);

    Session& m_session;
    QComboBox* m_windows;
    QList<std::pair<QString, WindowId>> m_entries;
};

} // namespace clawd
