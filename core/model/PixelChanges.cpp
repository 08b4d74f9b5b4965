#include "core/model/PixelChanges.h"

#include <QHashFunctions>

namespace clawd {
namespace {

// Smaller than a spreadsheet's cell, so that a change in one touches few others.
constexpr int tileWidth = 32;
constexpr int tileHeight = 8;

} // namespace

QList<ScreenRect> PixelChanges::update(const Frame& frame, Clock::time_point now) {
    const bool isOtherArea = std::exchange(m_bounds, frame.bounds()) != frame.bounds();
    m_columns = (m_bounds.width + tileWidth - 1) / tileWidth;
    const int rows = (m_bounds.height + tileHeight - 1) / tileHeight;
    m_hashes.resize(size_t(m_columns) * rows);
    m_changed.resize(m_hashes.size());

    QList<ScreenRect> changed;
    std::array<QRgb, size_t(tileWidth) * tileHeight> pixels{};
    const auto* first = reinterpret_cast<const QRgb*>(frame.image.constBits());
    const qsizetype stride = frame.image.bytesPerLine() / qsizetype(sizeof(QRgb));
    for (size_t index = 0; index < m_hashes.size(); ++index) {
        const int x = int(index) % m_columns * tileWidth;
        const int y = int(index) / m_columns * tileHeight;
        const int width = std::min(tileWidth, m_bounds.width - x);
        const int height = std::min(tileHeight, m_bounds.height - y);
        QRgb* end = pixels.data();
        for (int line = y; line < y + height; ++line)
            end = std::copy_n(first + line * stride + x, width, end);
        const size_t hash =
            qHashBits(pixels.data(), (end - pixels.data()) * sizeof(QRgb), QHashSeed::globalSeed());
        if (std::exchange(m_hashes[index], hash) != hash || isOtherArea) {
            m_changed[index] = now;
            changed << ScreenRect{m_bounds.x + x, m_bounds.y + y, width, height};
        }
    }
    return changed;
}

bool PixelChanges::hasChanged(const ScreenRect& area, Clock::time_point since) const {
    if (area.isEmpty() || area.intersected(m_bounds) != area)
        return true;
    const QRect inside = area.toQRect().translated(-m_bounds.x, -m_bounds.y);
    for (int row = inside.top() / tileHeight; row <= inside.bottom() / tileHeight; ++row)
        for (int column = inside.left() / tileWidth; column <= inside.right() / tileWidth; ++column)
            if (m_changed[size_t(row) * m_columns + column] > since)
                return true;
    return false;
}

} // namespace clawd
