#pragma once

#include "app/inspect/InspectorReads.h"
#include "app/inspect/Session.h"

class QWidget;

namespace clawd {

// Follows what the pointer is over on the real desktop. It grabs the mouse meanwhile, so the click that ends
// it reaches no application.
class Picker : public QObject {
public:
    // `holder` is a visible widget of ours, to which the mouse is given.
    Picker(const UiServices& uiServices, QWidget& holder);

    bool isPicking() const { return m_timer.isActive(); }
    void setPicking(bool picking);
    // `done` is called once, with a window of 0 if nothing was picked.
    using Picked = std::function<void(const inspectorReads::PointerTarget&)>;
    void pickOnce(Picked done);

    Notifier<> changed;
    // As the pointer moves over other applications, and at the click.
    Notifier<const inspectorReads::PointerTarget&> pointed;

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void finish();
    void look(const Picked& done = {});

    const UiServices& m_uiServices;
    QWidget& m_holder;
    Picked m_awaited;
    Subscription m_interception;
    QTimer m_timer;
    Worker m_worker;
};

} // namespace clawd
