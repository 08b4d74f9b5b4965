#include "core/backends/tesseract/LineImage.h"

#include <cmath>

namespace clawd::ocr {
namespace {

constexpr int inkThreshold = 80;
constexpr int stripHeight = 36; // What the Latin models scale a line to.

int backgroundOf(const GreyImage& crop, QRect line) {
    std::vector<int> ring;
    for (int x = line.left(); x <= line.right(); ++x)
        ring.insert(ring.end(), {crop.nearest(x, line.top() - 1), crop.nearest(x, line.bottom() + 1),
                                 crop.at(x, line.top()), crop.at(x, line.bottom())});
    for (int y = line.top() - 1; y <= line.bottom() + 1; ++y)
        for (const int x : {line.left() - 2, line.left() - 1, line.right() + 1, line.right() + 2})
            ring.push_back(crop.nearest(x, y));
    const auto middle = ring.begin() + std::ssize(ring) / 2;
    std::nth_element(ring.begin(), middle, ring.end());
    return *middle;
}

} // namespace

LineImage::LineImage(const GreyImage& crop, QRect line)
    : m_image(crop.rect().size(), QImage::Format_Grayscale8) {
    const int background = backgroundOf(crop, line);
    int darkest = 0;
    int lightest = 0;
    int balance = 0;
    for (int y = line.top(); y <= line.bottom(); ++y) {
        for (int x = line.left(); x <= line.right(); ++x) {
            const int offset = crop.at(x, y) - background;
            darkest = std::min(darkest, offset);
            lightest = std::max(lightest, offset);
            balance += offset;
        }
    }
    const int full = balance > 0 ? std::max(lightest, 1) : std::min(darkest, -1);
    m_image.fill(255);
    for (int y = line.top(); y <= line.bottom(); ++y) {
        uchar* row = m_image.scanLine(y);
        for (int x = line.left(); x <= line.right(); ++x)
            row[x] = 255 - std::clamp((crop.at(x, y) - background) * 270 / full - 10, 0, 255);
    }
    m_bounds = boundsOf(0, m_image.width());
    eraseCaret();
    eraseSpinArrows();
    m_bounds = boundsOf(0, m_image.width());
    m_baseline = findBaseline();
    eraseUnderlines();
    if (const std::vector<QRect> all = pieces(); !all.empty())
        for (const QRect end : {all.front(), all.back()})
            eraseIfChevron(end);
    m_bounds = boundsOf(0, m_image.width());
}

QRect LineImage::boundsOf(int from, int to) const {
    QRect box;
    for (int y = 0; y < m_image.height(); ++y)
        for (int x = std::max(from, 0); x < std::min(to, m_image.width()); ++x)
            if (darkness(x, y) >= inkThreshold)
                box |= QRect(x, y, 1, 1);
    return box;
}

std::vector<QRect> LineImage::pieces() const {
    std::vector<QRect> found;
    for (int x = m_bounds.left(); x <= m_bounds.right(); ++x) {
        const QRect column = boundsOf(x, x + 1);
        if (column.isEmpty())
            continue;
        if (!found.empty() && found.back().right() == x - 1)
            found.back() |= column;
        else
            found.push_back(column);
    }
    return found;
}

double LineImage::coverage(QRect area) const {
    area &= m_image.rect();
    double sum = 0;
    for (int y = area.top(); y <= area.bottom(); ++y)
        for (int x = area.left(); x <= area.right(); ++x)
            sum += darkness(x, y);
    return area.isEmpty() ? 0 : sum / (255.0 * area.width() * area.height());
}

int LineImage::thickness() const {
    std::vector<int> above(m_image.width() + 1);
    std::vector<int> row(above);
    int largest = 0;
    for (int y = 0; y < m_image.height(); ++y, above.swap(row)) {
        for (int x = 0; x < m_image.width(); ++x) {
            row[x + 1] = darkness(x, y) < 2 * inkThreshold ? 0 : 1 + std::min({row[x], above[x], above[x + 1]});
            largest = std::max(largest, row[x + 1]);
        }
    }
    return largest;
}

// The lowest row that still crosses about as many strokes as the body of the line does.
int LineImage::findBaseline() const {
    const auto strokes = [this](int y) {
        int count = 0;
        for (int x = m_bounds.left(); x <= m_bounds.right(); ++x)
            count += darkness(x, y) >= inkThreshold && (x == 0 || darkness(x - 1, y) < inkThreshold);
        return count;
    };
    int most = 0;
    for (int y = m_bounds.top(); y <= m_bounds.bottom(); ++y)
        most = std::max(most, strokes(y));
    int y = m_bounds.bottom();
    const int highest = m_bounds.top() + m_bounds.height() * 6 / 10;
    while (y > highest && strokes(y) * 3 < most)
        --y;
    return y + 1;
}

// An underline is a flat bar below the baseline with nothing on top of it but the odd descender.
void LineImage::eraseUnderlines() {
    const int shortest = std::max(3, ascent() / 3);
    for (int y = std::max(m_baseline, 1); y <= m_bounds.bottom(); ++y) {
        for (int x = m_bounds.left(); x <= m_bounds.right(); ++x) {
            const int from = x;
            int touching = 0;
            for (; x <= m_bounds.right() && darkness(x, y) >= inkThreshold; ++x)
                touching += darkness(x, y - 1) >= inkThreshold;
            const int length = x - from;
            const bool loose = touching == 0 && length >= shortest;
            if (!loose && (length < 2 * ascent() || touching * 4 > length))
                continue;
            // An underscore has no letter above it.
            if (coverage(QRect(from + 1, m_bounds.top(), length - 2, y - m_bounds.top())) < 0.06)
                continue;
            for (int column = std::max(from - 1, 0); column <= std::min(x, m_image.width() - 1); ++column)
                if (darkness(column, y - 1) < inkThreshold)
                    m_image.scanLine(y)[column] = 255;
        }
    }
}

void LineImage::eraseColumns(QRect area) {
    for (int y = 0; y < m_image.height(); ++y)
        std::fill_n(m_image.scanLine(y) + area.left(), area.width(), 255);
}

// A caret at either end reaches above and below the letters, which it may touch.
void LineImage::eraseCaret() {
    for (const int width : {1, 2}) {
        const QRect first(m_bounds.topLeft(), QSize(width, m_bounds.height()));
        for (const QRect bar : {first, first.translated(m_bounds.width() - width, 0)}) {
            const QRect rest = boundsOf(0, bar.left()) | boundsOf(bar.right() + 1, m_image.width());
            if (rest.height() >= 5 && rest.top() > bar.top() && rest.bottom() < bar.bottom() - 1 &&
                coverage(bar) > 0.85)
                return eraseColumns(bar);
        }
    }
}

// Two flat arrows, back to back, would be read as a plus or a digit.
void LineImage::eraseSpinArrows() {
    const std::vector<QRect> all = pieces();
    const QRect last = all.size() < 2 ? QRect() : all.back();
    const auto inkOfRow = [&](int y) { return coverage(QRect(last.left(), y, last.width(), 1)); };
    int top = last.top();
    while (top < last.center().y() && inkOfRow(top + 1) > 0.1)
        ++top;
    const int height = top + 1 - last.top();
    const int bottom = last.bottom() + 1 - height;
    const bool pointsOutwards = height >= 2 && inkOfRow(last.top()) < 0.7 * inkOfRow(top) &&
                                inkOfRow(last.bottom()) < 0.7 * inkOfRow(bottom);
    if (last.width() >= 4 && bottom > top + 1 && last.width() * 10 >= height * 13 && pointsOutwards &&
        inkOfRow(bottom - 1) <= 0.1)
        eraseColumns(last);
}

// The arrow of a drop-down button or of an open row would be read as a v, which is never so flat.
void LineImage::eraseIfChevron(QRect piece) {
    if (piece.height() < 3 || piece.width() * 10 < piece.height() * 14)
        return;
    const QSize corner(piece.width() / 4, piece.height() / 3);
    const auto at = [&](int x, int y) { return coverage(QRect(QPoint(x, y), corner)); };
    const int low = piece.bottom() + 1 - corner.height();
    const int right = piece.right() + 1 - corner.width();
    if (std::min(at(piece.left(), piece.top()), at(right, piece.top())) >= 0.3 &&
        std::max(at(piece.left(), low), at(right, low)) <= 0.12 &&
        darkness(piece.center().x(), piece.bottom()) >= inkThreshold)
        eraseColumns(piece);
}

QImage LineImage::strip(LineScaling scaling) const {
    const int body = std::max(ascent(), m_bounds.height() * 3 / 4);
    const double scale = scaling.ascent * stripHeight / body;
    const QImage cut = m_image.copy(m_bounds.adjusted(-1, -1, 1, 1) & m_image.rect());
    const QSize size(std::max(qRound(cut.width() * scale * scaling.stretch), 1), qRound(cut.height() * scale));
    const GreyImage letters = GreyImage::of(cut.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    const int height = std::max(stripHeight, size.height());
    const int above =
        std::clamp(qRound(stripHeight * (1 - scaling.ascent) * 0.3 - scale), 0, height - size.height());
    // Next to no margin at the sides: the engine invents punctuation in blank space there.
    const int pitch = size.width() + 2;
    QImage strip(pitch * scaling.copies, height, QImage::Format_Grayscale8);
    strip.fill(255);
    for (int y = 0; y < size.height(); ++y)
        for (int copy = 0; copy < scaling.copies; ++copy)
            std::copy_n(letters.row(y), size.width(), strip.scanLine(above + y) + 1 + copy * pitch);
    return strip;
}

} // namespace clawd::ocr
