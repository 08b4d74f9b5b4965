#include "core/backends/tesseract/GlyphFinder.h"

#include <cstring>

namespace clawd::ocr {
namespace {

constexpr int edgeContrast = 22;
constexpr int tallestLetter = 200;

// What is known about a pixel. An edge is recorded on the pixel to the right of it, or below it.
enum PixelFlag : uchar {
    VerticalEdge = 1,
    HorizontalEdge = 2,
    Visited = 4,
    VerticalLine = 8,
    HorizontalLine = 16
};

// A connected set of edge pixels.
struct Outline {
    std::vector<QPoint> pixels;
    QRect box;
};

// The longest straight edges of an outline, overall and along each side of its box.
struct StraightEdges {
    int horizontal = 0;
    int top = 0;
    int bottom = 0;
    int left = 0;
    int right = 0;
};

class GlyphFinder {
public:
    explicit GlyphFinder(const GreyImage& screen)
        : m_screen(screen), m_stride(screen.width() + 2), m_flags(size_t(m_stride) * (screen.height() + 2)) {}

    std::vector<QRect> run() {
        flagEdges();
        Outline outline;
        const auto* first = m_flags.data();
        for (size_t index = 0; index < m_flags.size(); ++index) {
            // Most of a screen is flat, and most of the rest has been traced.
            while (index + 9 <= m_flags.size() && !mayHoldStart(first + index))
                index += 8;
            if (!isUnclaimed(first[index]))
                continue;
            trace({int(index % m_stride) - 1, int(index / m_stride) - 1}, outline);
            const StraightEdges edges = measure(outline);
            if (isStructure(outline.box, edges))
                findLettersTouching(outline, edges);
            else
                keep(outline.box);
        }
        return std::move(m_glyphs);
    }

private:
    uchar& flags(QPoint p) { return m_flags[(p.y() + 1) * m_stride + p.x() + 1]; }

    void flagEdges() {
        const auto differ = [](uchar a, uchar b) {
            return uchar(std::max(a, b) - std::min(a, b)) > edgeContrast;
        };
        for (int y = 1; y < m_screen.height(); ++y) {
            const uchar* row = m_screen.row(y);
            const uchar* above = m_screen.row(y - 1);
            fillRow(&flags({0, y}), 1, m_screen.width(), [=](qsizetype x) {
                return uchar(differ(row[x], row[x - 1]) * VerticalEdge |
                             differ(row[x], above[x]) * HorizontalEdge);
            });
        }
    }

    static bool isUnclaimed(uchar pixel) { return pixel != 0 && pixel < Visited; }

    // Whether any of eight pixels is an edge that has not been seen.
    static bool mayHoldStart(const uchar* pixels) {
        quint64 eight = 0;
        std::memcpy(&eight, pixels, sizeof eight);
        return ((eight | eight >> 1U) & ~(eight >> 2U) & 0x0101010101010101U) != 0;
    }

    bool claim(QPoint p) {
        uchar& pixel = flags(p);
        if (!isUnclaimed(pixel))
            return false;
        pixel |= Visited;
        return true;
    }

    bool trace(QPoint start, Outline& outline) {
        if (!claim(start))
            return false;
        outline.pixels.assign(1, start);
        QPoint low = start;
        QPoint high = start;
        for (size_t next = 0; next < outline.pixels.size(); ++next) {
            const QPoint p = outline.pixels[next];
            low = {std::min(low.x(), p.x()), std::min(low.y(), p.y())};
            high = {std::max(high.x(), p.x()), std::max(high.y(), p.y())};
            for (const QPoint step : {QPoint(1, 0), {-1, 0}, {0, 1}, {0, -1}, {1, -1}, {-1, 1}})
                if (claim(p + step))
                    outline.pixels.push_back(p + step);
        }
        outline.box = QRect(low, high);
        return true;
    }

    // Calls back with each straight edge. Its contrast must be even, or the foot of a word would count.
    template <typename Visit>
    void forEachStraightEdge(const Outline& outline, PixelFlag kind, Visit visit) {
        const QPoint along = kind == HorizontalEdge ? QPoint(1, 0) : QPoint(0, 1);
        const auto contrast = [&](QPoint p) {
            return m_screen.at(p.x(), p.y()) - m_screen.at(p.x() - along.y(), p.y() - along.x());
        };
        const auto continues = [&](QPoint p) {
            return (flags(p) & flags(p + along) & kind) && std::abs(contrast(p) - contrast(p + along)) <= 12;
        };
        for (const QPoint start : outline.pixels) {
            if (!(flags(start) & kind) || continues(start - along))
                continue;
            int length = 1;
            while (continues(start + along * (length - 1)))
                ++length;
            visit(start, along, length);
        }
    }

    StraightEdges measure(const Outline& outline) {
        StraightEdges found;
        const QRect box = outline.box;
        if (box.height() > tallestLetter || box.width() < 11 || (box.height() < 12 && box.width() < 24))
            return found;
        const auto raise = [](int& longest, bool applies, int length) {
            longest = std::max(longest, applies ? length : 0);
        };
        forEachStraightEdge(outline, HorizontalEdge, [&](QPoint start, QPoint, int length) {
            raise(found.horizontal, true, length);
            raise(found.top, start.y() <= box.top() + 1, length);
            raise(found.bottom, start.y() >= box.bottom() - 1, length);
        });
        forEachStraightEdge(outline, VerticalEdge, [&](QPoint start, QPoint, int length) {
            raise(found.left, start.x() <= box.left() + 1, length);
            raise(found.right, start.x() >= box.right() - 1, length);
        });
        return found;
    }

    static bool isStructure(QRect box, const StraightEdges& edges) {
        const int w = box.width();
        const int h = box.height();
        const bool ruled = edges.horizontal >= std::max(22, h * 3 / 2) || edges.horizontal >= std::max(48, h);
        const bool boxed = h >= 20 && w * 10 >= h * 7 && std::min(edges.top, edges.bottom) * 2 > w &&
                           std::min(edges.left, edges.right) * 2 > h;
        return h > tallestLetter || ruled || boxed;
    }

    // Takes the straight lines out of a border or an underline, to find the letters that touch it.
    void findLettersTouching(const Outline& outline, const StraightEdges& edges) {
        const auto markLines = [&](PixelFlag kind, PixelFlag rule, int shortest) {
            forEachStraightEdge(outline, kind, [&](QPoint start, QPoint along, int length) {
                for (int i = 0; length >= shortest && i < length; ++i)
                    flags(start + along * i) |= rule;
            });
        };
        const QRect box = outline.box;
        if (box.height() <= 40 && std::abs(box.width() - box.height()) <= 2)
            return; // A check box and its tick.
        markLines(HorizontalEdge, HorizontalLine, 14);
        const bool oneLine = box.height() < 48;
        const bool underline = oneLine && edges.top < 14;
        if (!underline)
            markLines(VerticalEdge, VerticalLine, 14);
        // Selected text touches all sides of its highlight, and breaks their straight edges up.
        const bool highlight = oneLine && !underline && flags(box.topLeft()) && flags(box.topRight());
        for (const QPoint p : outline.pixels) {
            flags(p) &= ~Visited;
            if (highlight && !box.contains(p, true))
                flags(p) |= HorizontalLine;
        }
        Outline rest;
        for (const QPoint start : outline.pixels)
            if (trace(start, rest) && rest.box.width() >= 4 && rest.box.height() >= 6 &&
                (highlight || !isCorner(rest)))
                keep(rest.box);
    }

    // A rounded corner or the end of a pill joins two straight lines, whereas a letter touches only one.
    bool isCorner(const Outline& outline) {
        const QRect box = outline.box;
        if (box.height() > tallestLetter)
            return true;
        int upper = 0;
        int lower = 0;
        for (const QPoint p : outline.pixels)
            for (const QPoint step : {QPoint(1, 0), {-1, 0}, {0, 1}, {0, -1}, {1, -1}, {-1, 1}})
                (p.y() < box.center().y() ? upper : lower) |= flags(p + step);
        const int both = upper | lower;
        const bool links =
            (upper & lower & HorizontalLine) || ((both & HorizontalLine) && (both & VerticalLine));
        return links && box.width() < 2 * box.height();
    }

    void keep(QRect box) {
        // The last row and column of edges lie just outside the ink.
        box.adjust(0, 0, box.width() > 1 ? -1 : 0, box.height() > 1 ? -1 : 0);
        const bool divider = box.height() >= 15 && box.height() > 12 * box.width();
        if (!divider)
            m_glyphs.push_back(box);
    }

    const GreyImage& m_screen;
    int m_stride;
    std::vector<uchar> m_flags; // With a blank frame, so that every pixel has neighbours.
    std::vector<QRect> m_glyphs;
};

} // namespace

std::vector<QRect> findGlyphs(const GreyImage& screen) {
    return GlyphFinder(screen).run();
}

} // namespace clawd::ocr
