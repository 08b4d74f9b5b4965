#pragma once

#include <QImage>

#include <algorithm>

namespace clawd::ocr {

// An 8-bit picture with unchecked access, for the loops that visit every pixel.
class Grey {
public:
    explicit Grey(QImage grey) : m_image(std::move(grey)), m_bits(m_image.constBits()) {}

    // Qt's own conversion is colour managed, which takes longer than the whole line search.
    static Grey of(const QImage& picture) {
        const QImage colour = picture.convertToFormat(QImage::Format_RGB32);
        QImage grey(colour.size(), QImage::Format_Grayscale8);
        for (int y = 0; y < colour.height(); ++y) {
            const auto* from = reinterpret_cast<const QRgb*>(colour.constScanLine(y));
            std::transform(from, from + colour.width(), grey.scanLine(y), [](QRgb pixel) {
                return uchar(((pixel & 0xff00ffU) * 0x30005U + (pixel & 0xff00U) * 0x800U) >> 20U);
            });
        }
        return Grey(std::move(grey));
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
