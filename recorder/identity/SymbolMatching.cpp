#include "recorder/identity/SymbolMatching.h"

#include <QColor>

namespace clawd {
namespace {

int contrast(QRgb a, QRgb b) {
    return std::max(
        {std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
}

class Mask {
public:
    explicit Mask(QSize size) : m_area({0, 0}, size), m_set(size_t(size.width()) * size.height()) {}

    void set(const QRect& rect) {
        const QRect part = rect & m_area;
        for (int y = part.top(); y <= part.bottom(); ++y)
            std::fill_n(&at({part.left(), y}), part.width(), 1);
    }

    // The box of each connected part. It empties the mask.
    QList<QRect> takeParts() {
        QList<QRect> parts;
        for (size_t index = 0; index < m_set.size(); ++index)
            if (m_set[index])
                parts << takePart({int(index % m_area.width()), int(index / m_area.width())});
        return parts;
    }

private:
    char& at(QPoint point) { return m_set[size_t(point.y()) * m_area.width() + point.x()]; }

    QRect takePart(QPoint start) {
        QRect box;
        at(start) = 0;
        for (std::vector open{start}; !open.empty();) {
            const QPoint point = open.back();
            open.pop_back();
            box |= QRect(point, point);
            for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
                if (m_area.contains(point + step) && std::exchange(at(point + step), 0))
                    open.push_back(point + step);
        }
        return box;
    }

    QRect m_area;
    std::vector<char> m_set;
};

constexpr int visibleContrast = 32;

// Both pixels at an edge count, so that a box holds one pixel of background all round.
QList<QRect> outlinesIn(const QImage& image) {
    Mask edges(image.size());
    for (int y = 0; y < image.height(); ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        const auto* below =
            reinterpret_cast<const QRgb*>(image.constScanLine(std::min(y + 1, image.height() - 1)));
        for (int x = 0; x < image.width(); ++x) {
            if (x + 1 < image.width() && line[x] != line[x + 1] &&
                contrast(line[x], line[x + 1]) > visibleContrast)
                edges.set({x, y, 2, 1});
            if (line[x] != below[x] && contrast(line[x], below[x]) > visibleContrast)
                edges.set({x, y, 1, 2});
        }
    }
    return edges.takeParts();
}

// A button's border has nothing in the band just inside it, and runs straight along its top or bottom.
bool isBorder(const QImage& image, const QRect& box, const QList<QRect>& all) {
    if (std::max(box.width(), box.height()) > 40 && std::min(box.width(), box.height()) <= 5)
        return true;
    if (box.width() < 20 || box.height() < 18)
        return false;
    const auto isStraight = [&](int y, int inward) {
        const QRgb middle = image.pixel(box.center().x(), y + inward);
        for (int x = box.left() + box.width() / 5; x < box.right() - box.width() / 5; ++x)
            if (contrast(image.pixel(x, y + inward), middle) > visibleContrast)
                return false;
        return true;
    };
    const bool holdsMore =
        std::ranges::any_of(all, [&](const QRect& other) { return other != box && box.contains(other, true); });
    return std::min(box.width(), box.height()) > 128 ||
           (holdsMore && isStraight(box.top(), 1) && isStraight(box.bottom(), -1));
}

// Each pixel's contrast with the background, scaled to a given size so that two pictures can be compared.
struct InkMap {
    InkMap(const QImage& image, QSize size) {
        const QRgb background = image.pixel(0, 0);
        const QRect inside = image.rect().adjusted(1, 1, -1, -1);
        QImage ink(inside.size(), QImage::Format_Grayscale8);
        int strongest = 1;
        for (int y = 0; y < ink.height(); ++y) {
            for (int x = 0; x < ink.width(); ++x) {
                const QRgb pixel = image.pixel(x + 1, y + 1);
                ink.scanLine(y)[x] = contrast(pixel, background);
                if (ink.scanLine(y)[x] > strongest) {
                    strongest = ink.scanLine(y)[x];
                    colour = pixel;
                }
            }
        }
        isBlank = strongest <= visibleContrast;
        if (isBlank)
            colour = background;
        const QImage small = ink.convertToFormat(QImage::Format_RGB32)
                                 .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        for (int y = 0; y < size.height(); ++y)
            for (int x = 0; x < size.width(); ++x)
                cells << double(qGray(small.pixel(x, y))) / strongest;
    }

    QList<double> cells;
    QRgb colour = 0;
    bool isBlank = false;
};

// A dark theme swaps black and white, so those count as the same. Red and green do not.
bool isSameHue(QColor a, QColor b) {
    const auto isColourful = [](QColor colour) { return colour.hsvSaturation() * colour.value() > 255 * 70; };
    const int turn = std::abs(a.hsvHue() - b.hsvHue());
    return isColourful(a) == isColourful(b) && (!isColourful(a) || std::min(turn, 360 - turn) < 25);
}

} // namespace

QList<ScreenRect> symbolsIn(const Frame& frame, const ScreenRect& area) {
    const ScreenRect shown = area.intersected(frame.bounds());
    const QImage image = frame.cropped(shown).image;
    const QList<QRect> outlines = outlinesIn(image);
    constexpr int reach = 2; // The strokes of one icon lie this close.
    Mask joined(image.size() + QSize(2 * reach, 2 * reach));
    for (const QRect& box : outlines)
        if (!isBorder(image, box, outlines))
            joined.set(box.adjusted(0, 0, 2 * reach, 2 * reach));
    QList<ScreenRect> symbols;
    for (const QRect& box : joined.takeParts())
        symbols << ScreenRect::from(box.adjusted(0, 0, -2 * reach, -2 * reach).translated(shown.x, shown.y));
    return symbols;
}

QImage symbolOf(const Frame& frame, const ScreenRect& area) {
    ScreenRect all;
    // What touches the edge is a piece of a border.
    for (const ScreenRect& symbol : symbolsIn(frame, area))
        if (area.toQRect().contains(symbol.toQRect(), true))
            all = all.united(symbol);
    return frame.cropped(all.isEmpty() ? area.grown(-std::min(area.width, area.height) / 4) : all).image;
}

ScreenRect iconAbove(const Frame& frame, const ScreenRect& caption) {
    constexpr int smallestIcon = 30;
    constexpr int largestIcon = 160;
    constexpr int faintestContrast = 4;
    const auto shadeAt = [&](QPoint point) {
        const QPoint pixel = point - QPoint(frame.origin.x, frame.origin.y);
        return frame.image.valid(pixel) ? qGray(frame.image.pixel(pixel)) : -1;
    };
    const QPoint start(caption.centre().x, caption.y - 3);
    const auto isDrawn = [&](QPoint point) {
        return std::abs(shadeAt(point) - shadeAt(start)) > faintestContrast;
    };
    // The last drawn point that way, across gaps of less than half a line.
    const auto endOf = [&](QPoint from, QPoint step) {
        QPoint last = from;
        for (QPoint at = from; shadeAt(at) >= 0 && (at - last).manhattanLength() <= caption.height / 2;
             at += step)
            last = isDrawn(at) ? at : last;
        return last;
    };
    QPoint bottom = start;
    while (!isDrawn(bottom) && start.y() - bottom.y() < 2 * caption.height)
        --bottom.ry();
    const QPoint top = endOf(bottom, {0, -1});
    const QPoint middle = (top + bottom) / 2;
    const auto icon = ScreenRect::from(
        {QPoint(endOf(middle, {-1, 0}).x(), top.y()), QPoint(endOf(middle, {1, 0}).x(), bottom.y())});
    const bool isIcon = icon.height >= smallestIcon && icon.height <= largestIcon &&
                        icon.width <= 2 * icon.height &&
                        std::abs(icon.centre().x - start.x()) <= caption.height / 2;
    return isIcon ? icon.grown(caption.height / 2) : ScreenRect();
}

bool isSameSymbol(const QImage& a, const QImage& b) {
    if (std::min({a.width(), a.height(), b.width(), b.height()}) < 3)
        return false;
    const auto aspectOf = [](const QImage& image) { return double(image.width() - 2) / (image.height() - 2); };
    const int side = std::clamp(std::min(a.height(), b.height()) - 2, 4, 12);
    const QSize size(std::clamp(qRound(side * aspectOf(a)), 4, 96), side);
    const InkMap one(a, size);
    const InkMap other(b, size);
    if (one.isBlank || other.isBlank)
        return one.isBlank == other.isBlank && contrast(one.colour, other.colour) <= visibleContrast;
    double total = 0;
    double worst = 0;
    for (qsizetype cell = 0; cell < one.cells.size(); ++cell) {
        total += std::abs(one.cells[cell] - other.cells[cell]);
        worst = std::max(worst, std::abs(one.cells[cell] - other.cells[cell]));
    }
    return std::abs(std::log(aspectOf(a) / aspectOf(b))) < 0.15 && isSameHue(one.colour, other.colour) &&
           total / double(one.cells.size()) < 0.12 && worst < 0.55;
}

} // namespace clawd
