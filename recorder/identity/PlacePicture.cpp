#include "recorder/identity/PlacePicture.h"

#include <QPainter>

namespace clawd {
namespace {

// Enough for an icon with the name under it.
constexpr QSize placeSize(144, 128);
constexpr int strongEdge = 96;
constexpr int faintEdge = 16;
// Fewer than differ between two digits.
constexpr int mostStrayPixels = 3;

// The contrast with the next pixel to the right or below; -1 where that is not known.
int edgeAt(const QImage& image, QPoint point) {
    if (!image.valid(point) || !image.valid(point + QPoint(1, 1)))
        return -1;
    const QRgb here = image.pixel(point);
    const QRgb right = image.pixel(point + QPoint(1, 0));
    const QRgb below = image.pixel(point + QPoint(0, 1));
    if (std::min({qAlpha(here), qAlpha(right), qAlpha(below)}) < 255)
        return -1;
    return std::max(std::abs(qGray(here) - qGray(right)), std::abs(qGray(here) - qGray(below)));
}

int countEdgesOnlyIn(const QImage& one, const QImage& other, int reach) {
    const auto isMissing = [&](QPoint point) {
        for (int down = -reach; down <= reach; ++down)
            for (int across = -reach; across <= reach; ++across)
                if (const int edge = edgeAt(other, point + QPoint(across, down)); edge < 0 || edge > faintEdge)
                    return false;
        return true;
    };
    int count = 0;
    for (int y = 0; y < one.height(); ++y)
        for (int x = 0; x < one.width(); ++x)
            count += edgeAt(one, {x, y}) > strongEdge && isMissing({x, y});
    return count;
}

} // namespace

QImage pictureOfPlace(const Frame& frame, ScreenPoint point, double scale, const ScreenRect& within,
                      const ScreenRect& pointer) {
    QImage picture(placeSize * scale, QImage::Format_ARGB32);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.translate(QPoint(picture.width() / 2 - point.x, picture.height() / 2 - point.y));
    painter.setClipRegion(QRegion(within.toQRect()) - pointer.toQRect());
    painter.drawImage(frame.origin.x, frame.origin.y, frame.image);
    return picture;
}

bool isSamePlace(const QImage& recorded, const QImage& now) {
    const QImage then = recorded.convertToFormat(QImage::Format_ARGB32);
    const QImage scaled = now.scaled(then.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    // At another scale, text is hinted and rounded differently.
    const int reach = now.size() == then.size() ? 0 : 2;
    return countEdgesOnlyIn(then, scaled, reach) + countEdgesOnlyIn(scaled, then, reach) <= mostStrayPixels;
}

} // namespace clawd
