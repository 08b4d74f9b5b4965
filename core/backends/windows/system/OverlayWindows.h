#pragma once

#include "core/ports/showing/OverlayAid.h"

namespace clawd::win {

class OverlayWindows : public OverlayAid {
public:
    Surroundings surroundings() override;
    void adopt(WindowId window) override;
    void release(WindowId window) override;
    void cutTo(WindowId window, const QRegion& shape) override;
    // A capture goes by the window's shape.
    void setFootprint(WindowId /*window*/, const QRegion& /*footprint*/) override {}
};

} // namespace clawd::win
