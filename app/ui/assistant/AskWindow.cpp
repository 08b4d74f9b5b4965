#include "app/ui/assistant/AskWindow.h"

#include "app/ui/assistant/AssistantPane.h"

#include <QGuiApplication>
#include <QScreen>
#include <QShortcut>

namespace clawd {

AskWindow::AskWindow(Session& session) : m_session(session) {
    setObjectName("askWindow");
    setWindowTitle(tr("Ask clawdcursor"));
    auto* pane = new AssistantPane(session);
    makeColumn(this)->addWidget(pane);
    setFocusProxy(pane);
    new QShortcut(QKeySequence::Cancel, this, this, [this] { close(); });
}

void AskWindow::open(bool takesFocus) {
    if (!isVisible()) {
        const QScreen* pointers = QGuiApplication::screenAt(QCursor::pos());
        const QRect room = (pointers ? pointers : screen())->availableGeometry().adjusted(16, 40, -16, -16);
        QRect place({}, QSize(380, 480).boundedTo(room.size()));
        place.moveBottomRight(room.bottomRight());
        setGeometry(place);
    }
    setAttribute(Qt::WA_ShowWithoutActivating, !takesFocus);
    showNormal();
    raise();
    if (!takesFocus)
        return;
    activateWindow();
    setFocus();
}

void AskWindow::watchKeys(bool wanted) {
    if (!wanted)
        close();
    const auto here = [mailbox = Mailbox(this)](const std::function<void()>& work) {
        return [mailbox, work] { mailbox.post(work); };
    };
    const auto ask = here([this] { open(true); });
    const auto talk = here([this] {
        open(false);
        m_session.talk.press();
    });
    const auto releaseWindow = here([this] { m_session.talk.release(); });
    const auto watch = [this, wanted, ask, talk, releaseWindow,
                        keys = m_session.conversation.preferences()](const Context&) -> Status {
        m_keys.clear();
        if (wanted) {
            TRY_SET(m_keys.emplace_back(), m_session.uiServices.watchKey(keys.askKey, ask, {}));
            TRY_SET(m_keys.emplace_back(), m_session.uiServices.watchKey(keys.talkKey, talk, releaseWindow));
        }
        return {};
    };
    // The talk key's release would be missed while the keys are not watched.
    m_session.talk.release();
    m_keyWorker.run(watch, [this](const Status& watching) {
        if (!watching)
            failed(tr("The assistant's keys do not work: %1").arg(watching.error().sentence()));
    });
}

} // namespace clawd
