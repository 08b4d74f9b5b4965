#include "core/backends/compositor/PopupSearch.h"

#include <thread>
#include <vector>

namespace clawd {

namespace {

// Running sums of how sharply each pixel differs from the one before it, so that any line costs two lookups.
class EdgeSums {
public:
    static constexpr int sharp = 24;

    EdgeSums(const QImage& image, bool horizontal) : m_length(horizontal ? image.width() : image.height()) {
        const int lines = horizontal ? image.height() : image.width();
        m_sums.resize(size_t(lines) * (m_length + 1));
        const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
        const qsizetype along = horizontal ? 1 : image.width();
        const qsizetype across = horizontal ? image.width() : 1;
        for (int line = 1; line < lines; ++line) {
            int* sums = m_sums.data() + size_t(line) * (m_length + 1);
            const QRgb* pixel = pixels + line * across;
            for (int index = 0; index < m_length; ++index, pixel += along) {
                const QRgb other = *(pixel - across);
                const int step = *pixel == other
                                     ? 0
                                     : abs(qRed(*pixel) - qRed(other)) + abs(qGreen(*pixel) - qGreen(other)) +
                                           abs(qBlue(*pixel) - qBlue(other));
                sums[index + 1] = sums[index] + (step < sharp ? step : sharp);
            }
        }
    }

    // From 0 to 1. The ends are left out, since corners may be round.
    double clarity(int line, int from, int length) const {
        const int* sums = m_sums.data() + size_t(line) * (m_length + 1);
        const int corner = length / 6;
        return (sums[from + length - corner] - sums[from + corner]) / double(sharp * (length - 2 * corner));
    }

private:
    const int m_length;
    std::vector<int> m_sums;
};

int distanceBetween(const ScreenRect& one, const ScreenRect& other) {
    return (one.toQRect().center() - other.toQRect().center()).manhattanLength();
}

} // namespace

std::optional<ScreenRect> findOutline(const Frame& frame, const ScreenRect& guess, double scale,
                                      const QList<ScreenRect>& taken) {
    // The pointer may hide part of a side.
    constexpr double leastClarity = 0.6;
    const EdgeSums horizontal(frame.image, true);
    const EdgeSums vertical(frame.image, false);
    const QSize room = frame.image.size();
    std::optional<ScreenRect> best;
    double bestScore = 0;
    // A shadow takes about as much from each side. A menu's padding may come on top of its items.
    for (int widening = int(-16 * scale); widening <= 4 * scale; ++widening) {
        const int width = guess.width + widening;
        for (int y = 1; y < room.height() && width > 10; ++y) {
            for (int x = 1; x + width < room.width(); ++x) {
                const double top = horizontal.clarity(y, x, width);
                if (top < leastClarity)
                    continue;
                for (int height = std::max(guess.height + std::min(widening, 0) - int(3 * scale), 10);
                     height <= guess.height + widening + 12 * scale && y + height < room.height(); ++height) {
                    const double left = vertical.clarity(x, y, height);
                    if (left < leastClarity)
                        break;
                    const double right = vertical.clarity(x + width, y, height);
                    const double bottom = horizontal.clarity(y + height, x, width);
                    if (right < leastClarity || bottom < leastClarity)
                        continue;
                    const ScreenRect found{frame.origin.x + x, frame.origin.y + y, width, height};
                    const double score = top + left + right + bottom -
                                         distanceBetween(found, guess) / scale / 2000 -
                                         std::abs(height - guess.height - widening) / scale / 200;
                    const auto overlaps = [&](const ScreenRect& other) {
                        return other.intersected(found).area() * 2 > std::max(other.area(), found.area());
                    };
                    if (score > bestScore && std::ranges::none_of(taken, overlaps)) {
                        best = found;
                        bestScore = score;
                    }
                }
            }
        }
    }
    return best;
}

std::optional<ScreenRect> PopupPlace::find(const ScreenRect& guess, double scale, const Search& search) {
    if (m_guess != guess) {
        m_guess = guess;
        m_found.reset();
        m_began = m_next = Clock::now();
    }
    const auto isExpected = [&](const ScreenRect& place) { return distanceBetween(place, guess) <= 8 * scale; };
    if ((m_found && isExpected(*m_found)) || Clock::now() < m_next)
        return m_found;

    auto seen = search();
    if (seen && !m_found && !isExpected(*seen)) {
        // An outline in an unexpected place may belong to a control, seen before the popup was drawn.
        constexpr auto timeToDraw = 120ms;
        std::this_thread::sleep_until(m_began + timeToDraw);
        seen = search();
    }
    // A submenu may hide the outline later, so only a nearer one replaces it.
    if (seen && (!m_found || distanceBetween(*seen, guess) < distanceBetween(*m_found, guess)))
        m_found = seen;
    // The longer the popup has been open, the less often it is searched for.
    m_next = Clock::now() + (Clock::now() - m_began) / 2;
    return m_found;
}

} // namespace clawd
