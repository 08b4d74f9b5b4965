#pragma once

#include "core/base/Mailbox.h"
#include "overlay/MarkAnimation.h"

#include <QTimer>

namespace clawd {

// Everything drawn over the desktop. It lives on the GUI thread. While nothing is drawn it has no window and no
// timer.
class Overlay : public QObject, public MarkBoard {
public:
    // Without an output nothing is drawn, and `available` gives its error.
    explicit Overlay(Result<std::unique_ptr<OverlayOutput>> output);

    Status available() const override;
    void add(Layer layer, const QList<Mark>& marks) override;
    void replace(Layer layer, const QList<Mark>& marks) override;

    // While a person decides, only the approval's own layer shows. For the GUI thread.
    void setApprovalOpen(bool open);
    // For the GUI thread. Nothing is drawn in this area, until another is named.
    void keepClear(const ScreenRect& area);

private:
    void take(Layer layer, const QList<Mark>& marks, bool replacing);

    void render();

    const Result<std::unique_ptr<OverlayOutput>> m_output;
    const Mailbox m_mailbox{this};
    QList<MarkAnimation> m_animations;

    QTimer m_timer;
    QRect m_keptClear;
    bool m_approvalOpen = false;
};

} // namespace clawd
