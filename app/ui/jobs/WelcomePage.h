#pragma once

#include "app/ui/Commands.h"

#include <QWidget>

namespace clawd {

// The three ways to begin.
class WelcomePage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(WelcomePage)

public:
    explicit WelcomePage(const Commands& commands);

private:
    static QWidget* makeCard(QAction* action, const char* name, const QString& title, const QString& text);
};

} // namespace clawd
