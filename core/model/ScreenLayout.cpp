#include "core/model/ScreenLayout.h"

#include <cmath>

namespace clawd {
namespace {

// Far beyond any desktop, and small enough that sums of coordinates cannot overflow.
int boundedPixel(double value) {
    return int(std::clamp(value, -1e8, 1e8));
}

} // namespace

ScreenLayout::ScreenLayout(QList<ScreenRect> screens) : m_screens(std::move(screens)) {
    Q_ASSERT(!m_screens.isEmpty());
    std::stable_sort(m_screens.begin() + 1, m_screens.end(), [](const ScreenRect& a, const ScreenRect& b) {
        return std::pair(a.x, a.y) < std::pair(b.x, b.y);
    });
}

ScreenRect ScreenLayout::extent() const {
    ScreenRect all;
    for (const ScreenRect& screen : m_screens)
        all = all.united(screen);
    return all;
}

double ScreenLayout::scale() const {
    return std::max(1.0, primary().width / double(imageWidth));
}

Result<ScreenPoint> ScreenLayout::toScreen(ImagePoint point) const {
    // Reported coordinates have two decimals; this lets one that was rounded down find its own pixel again.
    const auto pixel = [this](double value) { return boundedPixel(std::floor((value + 0.006) * scale())); };
    const ScreenPoint result{primary().x + pixel(point.x), primary().y + pixel(point.y)};
    QStringList areas;
    for (const ScreenRect& screen : m_screens) {
        if (screen.contains(result))
            return result;
        const ImageRect area = toImage(screen);
        areas << QString("(%1,%2) %3x%4").arg(area.x).arg(area.y).arg(area.width).arg(area.height);
    }
    return Error{ErrorCode::InvalidArgument,
                 QString("The point (%1, %2) is on no screen.").arg(point.x).arg(point.y),
                 QString("In image space the screens are: %1.").arg(areas.join("; "))};
}

ScreenRect ScreenLayout::toScreen(const ImageRect& rect) const {
    const auto pixel = [this](double value) { return boundedPixel(std::round(value * scale())); };
    return {primary().x + pixel(rect.x), primary().y + pixel(rect.y),
            pixel(rect.x + rect.width) - pixel(rect.x), pixel(rect.y + rect.height) - pixel(rect.y)};
}

ImagePoint ScreenLayout::toImage(ScreenPoint point) const {
    const ImageRect rect = toImage(ScreenRect{point.x, point.y, 0, 0});
    return {rect.x, rect.y};
}

ImageRect ScreenLayout::toImage(const ScreenRect& rect) const {
    const auto unit = [this](int pixels) { return std::round(pixels / scale() * 100) / 100; };
    return {unit(rect.x - primary().x), unit(rect.y - primary().y), unit(rect.width), unit(rect.height)};
}

ScreenRect ScreenLayout::onScreen(const ScreenRect& rect) const {
    ScreenRect best;
    for (const ScreenRect& screen : m_screens)
        if (const ScreenRect part = rect.intersected(screen); part.area() > best.area())
            best = part;
    return best;
}

} // namespace clawd
