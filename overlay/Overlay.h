#pragma once

#include "core/base/Mailbox.h"
#include "overlay/Drawing.h"
#include "overlay/OverlayWindow.h"

#include <QTimer>

#include <map>

namespace clawd {

// Everything drawn over the desktop. It lives on the GUI thread. At rest it has no window and no timer.
class Overlay : public QObject, public MarkBoard {
public:
    // Without an aid nothing is drawn, and `available` gives its error.
    explicit Overlay(Result<std::unique_ptr<OverlayAid>> aid);

    Status available() const override;
    void add(Layer layer, const QList<Mark>& marks) override;
    void replace(Layer layer, const QList<Mark>& marks) override;

    // While a person decides, only the approval's own layer shows. For the GUI thread.
    void setApprovalOpen(bool open);
    // For the GUI thread. Nothing is drawn in this area, until another is named.
    void keepClear(const ScreenRect& area);

private:
    void take(Layer layer, const QList<Mark>& marks, bool replacing);
    void watch(QScreen* screen);
    void render();
    void present(const Figures& figures);

    const Result<std::unique_ptr<OverlayAid>> m_aid;
    const Mailbox m_mailbox{this};
    QList<Drawing> m_drawings;
    std::map<QScreen*, std::unique_ptr<OverlayWindow>> m_windows;
    QTimer m_timer;
    QRect m_keptClear;
    bool m_approvalOpen = false;
    OverlayAid::Surroundings m_surroundings;
    Clock::time_point m_lookedAround;
};

} // namespace clawd
