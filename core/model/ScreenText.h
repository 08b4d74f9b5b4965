#pragma once

#include "core/model/Geometry.h"

#include <QList>
#include <QStringList>

namespace clawd {

struct TextWord {
    QString text;
    ScreenRect bounds;
    double confidence = 0; // 0 to 1.
};

// Words that stand together, such as one label or one line of a paragraph. Two buttons side by side are
// two lines.
struct TextLine {
    QList<TextWord> words;

    QString text() const {
        QStringList parts;
        for (const TextWord& word : words)
            parts << word.text;
        return parts.join(' ');
    }
    ScreenRect bounds() const {
        ScreenRect all;
        for (const TextWord& word : words)
            all = all.united(word.bounds);
        return all;
    }
};

// What OCR read, top to bottom and then left to right.
using ScreenText = QList<TextLine>;

} // namespace clawd
