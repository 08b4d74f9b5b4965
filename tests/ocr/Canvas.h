#pragma once

#include "core/backends/tesseract/TesseractRecognizer.h"

#include <QPainter>

#include <gtest/gtest.h>

namespace clawd {

inline QFont fontOf(int pixels, const QString& family = "DejaVu Sans") {
    QFont font(family);
    font.setPixelSize(pixels);
    return font;
}

// A frame to draw made-up screens on.
struct Canvas {
    Canvas(int width, int height, QColor background = Qt::white)
        : frame{QImage(width, height, QImage::Format_RGB32), {}} {
        frame.image.fill(background);
    }

    // Returns the box around the ink of each word, in desktop pixels.
    QList<QRect> write(QPoint baseline, const QString& text, const QFont& font, QColor colour = Qt::black) {
        QPainter painter(&frame.image);
        painter.setFont(font);
        painter.setPen(colour);
        const QFontMetrics metrics(font);
        QList<QRect> boxes;
        for (const QString& word : text.split(' ')) {
            painter.drawText(baseline, word);
            boxes << metrics.tightBoundingRect(word).translated(baseline +
                                                                QPoint(frame.origin.x, frame.origin.y));
            baseline.rx() += metrics.horizontalAdvance(word + ' ');
        }
        return boxes;
    }

    // An ampersand underlines the next letter.
    void button(QRect box, const QString& label, const QFont& font, int radius = 3, QColor fill = 0xf0f0f0,
                QColor colour = Qt::black) {
        QPainter painter(&frame.image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QColor(0x909090));
        painter.setBrush(fill);
        painter.drawRoundedRect(QRectF(box).translated(0.5, 0.5), radius, radius);
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(box, Qt::AlignCenter | Qt::TextShowMnemonic, label);
    }

    Frame frame;
};

// Shared, so that each test need not start its own engines.
inline TesseractRecognizer& warmRecognizer() {
    static TesseractRecognizer recognizer;
    return recognizer;
}

inline ScreenText textIn(const Canvas& canvas, const QStringList& languages = {"eng"}) {
    const auto text = warmRecognizer().recognize(canvas.frame, languages, {});
    EXPECT_TRUE(text) << text.error().sentence().toStdString();
    return text.valueOr({});
}

// The lines with " / " between them.
inline std::string spelled(const ScreenText& text) {
    QStringList lines;
    for (const TextLine& line : text)
        lines << line.text();
    return lines.join(" / ").toStdString();
}

} // namespace clawd
