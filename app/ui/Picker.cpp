#include "app/ui/Picker.h"

#include "core/base/Mailbox.h"
#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace clawd {
namespace {

// Often enough for the outline to follow the pointer smoothly.
constexpr Millis pointerPollInterval = 40ms;

} // namespace

Picker::Picker(const UiServices& uiServices, QWidget& holder) : m_uiServices(uiServices), m_holder(holder) {
    m_timer.callOnTimeout(this, [this] {
        if (!m_worker.isBusy())
            look();
    });
}

void Picker::setPicking(bool picking) {
    if (picking == isPicking())
        return;
    m_worker.cancel();
    if (picking) {
        const auto heard = [this, mailbox = Mailbox(this)](const InputEvent& event) {
            if (event.kind == InputEvent::Kind::Up)
                mailbox.post([this] { finish(); });
        };
        m_interception = m_uiServices.watcher.intercept(heard).valueOr({});
        if (!m_interception)
            m_holder.grabMouse(Qt::CrossCursor);
        qApp->installEventFilter(this);
        m_timer.start(pointerPollInterval);
    } else {
        m_interception.reset();
        m_holder.releaseMouse();
        qApp->removeEventFilter(this);
        m_timer.stop();
    }
    changed();
    if (!picking && m_awaited)
        std::exchange(m_awaited, {})({});
}

void Picker::pickOnce(Picked done) {
    m_awaited = std::move(done);
    setPicking(true);
}

void Picker::finish() {
    if (!isPicking())
        return;
    const Picked done = std::exchange(m_awaited, {});
    setPicking(false);
    look(done);
}

void Picker::look(const Picked& done) {
    m_worker.run([&uiServices =
                      m_uiServices](const Context&) { return inspectorReads::pointer(uiServices).valueOr({}); },
                 [this, done](const inspectorReads::PointerTarget& target) {
                     if (target.window != 0)
                         pointed(target);
                     if (done)
                         done(target);
                 });
}

bool Picker::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    const int key = type == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (type == QEvent::MouseButtonRelease || key == Qt::Key_Return || key == Qt::Key_Enter) {
        finish();
        return true;
    }
    if (key == Qt::Key_Escape)
        setPicking(false);
    return key == Qt::Key_Escape || type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick;
}

} // namespace clawd
