#pragma once

#include "core/backends/tesseract/GreyImage.h"

#include <vector>

namespace clawd::ocr {

// How a line is scaled and laid out for the engine.
struct LineScaling {
    double ascent;  // The share of the picture's height from the baseline to the top of the letters.
    double stretch; // Widens or narrows the letters.
    int copies = 1; // Repeats the line side by side.
};

// One line of text as black on white, whatever its colours were, without underlines. "Ink" is its dark pixels.
class LineImage {
public:
    // The crop has a margin around the line that shows the background.
    LineImage(const GreyImage& crop, QRect line);

    QRect bounds() const { return m_bounds; }
    // The box around the ink in columns `from` to `to`, exclusive.
    QRect boundsOf(int from, int to) const;
    // The runs of inked columns, left to right.
    std::vector<QRect> pieces() const;
    // The share of the area that is inked, 0 to 1.
    double coverage(QRect area) const;
    // The side of the largest square that is all ink.
    int thickness() const;
    int ascent() const { return m_baseline - m_bounds.top(); }
    QImage strip(LineScaling scaling) const;

private:
    int darkness(int x, int y) const { return 255 - m_image.constScanLine(y)[x]; }
    int findBaseline() const;
    void eraseUnderlines();
    void eraseColumns(QRect area);
    void eraseCaret();
    void eraseSpinArrows();
    void eraseIfChevron(QRect piece);

    QImage m_image;
    QRect m_bounds;
    int m_baseline = 0; // The first row below the letters that do not descend.
};

} // namespace clawd::ocr
