#pragma once

#include <QImage>

#include <algorithm>
#include <array>

namespace clawd::ocr {

// Sets `row[x]` for each x from `from` up to `to`. In blocks of a fixed size, which GCC vectorizes even at -O2.
template <typename PixelAt>
void fillRow(uchar* row, qsizetype from, qsizetype to, PixelAt pixelAt) {
    constexpr qsizetype blockSize = 32;
    for (; from + blockSize <= to; from += blockSize) {
        std::array<uchar, blockSize> block;
        for (qsizetype index = 0; index < blockSize; ++index)
            block[index] = pixelAt(from + index);
        std::ranges::copy(block, row + from);
    }
    for (; from < to; ++from)
        row[from] = pixelAt(from);
}

// An 8-bit picture with unchecked access, for the loops that visit every pixel.
class GreyImage {
public:
    explicit GreyImage(QImage grey) : m_image(std::move(grey)), m_bits(m_image.constBits()) {}

    // Qt's own conversion is colour managed, which takes longer than the whole line search.
    static GreyImage of(const QImage& picture) {
        const QImage colour = picture.convertToFormat(QImage::Format_RGB32);
        QImage grey(colour.size(), QImage::Format_Grayscale8);
        for (int y = 0; y < colour.height(); ++y) {
            const auto* from = reinterpret_cast<const QRgb*>(colour.constScanLine(y));
            fillRow(grey.scanLine(y), 0, colour.width(), [from](qsizetype x) {
                return uchar((qRed(from[x]) * 5 + qGreen(from[x]) * 8 + qBlue(from[x]) * 3) >> 4);
            });
        }
        return GreyImage(std::move(grey));
    }

    int width() const { return m_rect.width(); }
    int height() const { return m_rect.height(); }
    QRect rect() const { return m_rect; }
    const QImage& image() const { return m_image; }
    const uchar* row(int y) const { return m_bits + y * m_stride; }
    int at(int x, int y) const { return row(y)[x]; }
    int nearest(int x, int y) const {
        return at(std::clamp(x, 0, width() - 1), std::clamp(y, 0, height() - 1));
    }

private:
    QImage m_image;
    const uchar* m_bits;
    QRect m_rect = m_image.rect();
    qsizetype m_stride = m_image.bytesPerLine();
};

} // namespace clawd::ocr
