#include "app/ui/panes/CopyButton.h"

#include "app/ui/kit/Icons.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace clawd {

CopyButton::CopyButton(const UiServices& uiServices)
    : QPushButton(iconOf(Glyph::Copy), tr("Copy as")), m_uiServices(uiServices) {
    setMenu(new QMenu(this));
}

void CopyButton::offer(const QString& text, const CallSource& call) {
    menu()->addSeparator();
    for (const bool curl : {false, true}) {
        QAction* entry = menu()->addAction(text.arg(curl ? "curl" : "clawdcursor call"));
        connect(menu(), &QMenu::aboutToShow, entry, [entry, call] { entry->setEnabled(call().has_value()); });
        connect(entry, &QAction::triggered, this, [this, curl, call] {
            if (const auto chosen = call())
                QGuiApplication::clipboard()->setText(curl ? asCurlLine(*chosen, m_uiServices.port)
                                                           : asCallLine(*chosen, m_uiServices.privateName));
        });
    }
}

} // namespace clawd
