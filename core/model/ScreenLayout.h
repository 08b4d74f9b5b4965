#pragma once

#include "core/base/Result.h"
#include "core/model/Geometry.h"

#include <QList>

namespace clawd {

// The screens, and the one transform between desktop pixels and image space.
class ScreenLayout {
public:
    // The primary screen comes first; the rest are put in order from left to right.
    explicit ScreenLayout(QList<ScreenRect> screens);

    const QList<ScreenRect>& screens() const { return m_screens; }
    const ScreenRect& primary() const { return m_screens.first(); }
    ScreenRect extent() const;

    // Desktop pixels per unit of image space.
    double scale() const;

    // A point on no screen is an error.
    Result<ScreenPoint> toScreen(ImagePoint point) const;
    ScreenRect toScreen(const ImageRect& rect) const;
    ImagePoint toImage(ScreenPoint point) const;
    ImageRect toImage(const ScreenRect& rect) const;

    // The largest part of `rect` that one screen shows.
    ScreenRect onScreen(const ScreenRect& rect) const;

    static constexpr int imageWidth = 1280;

private:
    QList<ScreenRect> m_screens;
};

} // namespace clawd
