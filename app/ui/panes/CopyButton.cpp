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
    for (const bool curl : {false, true})
        offerText(text.arg(curl ? "curl" : "clawdcursor call"), [this, curl, call] {
            const auto chosen = call();
            if (!chosen)
                return QString();
            return curl ? asCurlLine(*chosen, m_uiServices.port)
                        : asCallLine(*chosen, m_uiServices.privateName);
        });
}

void CopyButton::offerText(const QString& text, const std::function<QString()>& source) {
    QAction* entry = menu()->addAction(text);
    connect(menu(), &QMenu::aboutToShow, entry, [entry, source] { entry->setEnabled(!source().isEmpty()); });
    connect(entry, &QAction::triggered, this, [source] {
        if (const QString copied = source(); !copied.isEmpty())
            QGuiApplication::clipboard()->setText(copied);
    });
}

} // namespace clawd
