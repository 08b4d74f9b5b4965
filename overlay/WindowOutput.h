#pragma once

#include "overlay/OverlayOutput.h"
#include "overlay/OverlayWindow.h"

#include <map>

namespace clawd {

// A window of ours over each screen that shows anything.
class WindowOutput : public QObject, public OverlayOutput {
public:
    explicit WindowOutput(std::unique_ptr<OverlayAid> aid);

    Status available() override { return {}; }
    QList<Display> displays() override;
    QPoint pointer() override;
    void present(const Figures& figures, const QRect& keptClear) override;
    bool needsMoreFrames() const override { return !m_windows.empty(); }

private:
    void watch(QScreen* screen);

    const std::unique_ptr<OverlayAid> m_aid;
    std::map<QScreen*, std::unique_ptr<OverlayWindow>> m_windows;
    OverlayAid::Surroundings m_surroundings;
    Clock::time_point m_surroundingsReadAt;
};

} // namespace clawd
