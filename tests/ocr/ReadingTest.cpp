#include "Canvas.h"

#include <QRandomGenerator>

namespace clawd {
namespace {

const QStringList labels{"Delete",           "Save as draft", "Move to Trash",    "Send payment",
                         "Open recent file", "Cancel",        "Empty the bin",    "Page 12 of 40",
                         "Sign out",         "Format disk",   "Apply changes",    "Quit",
                         "Remove account",   "Properties",    "Copy link address"};
const QStringList families{"DejaVu Sans", "DejaVu Serif", "Nimbus Sans", "DejaVu Sans Mono"};

QColor colourFrom(QRandomGenerator& random, bool light) {
    const auto channel = [&] { return random.bounded(80) + (light ? 176 : 0); };
    return QColor{channel(), channel(), channel()};
}

TEST(OcrReading, FindsWordsWhereTheyWereDrawn) {
    QRandomGenerator random(qEnvironmentVariableIntValue("OCR_SEED"));
    for (int round = 0; round < 120; ++round) {
        const bool light = random.bounded(2) == 0;
        const QString& label = labels[random.bounded(labels.size())];
        QFont font = fontOf(round % 4 ? random.bounded(11, 20) : random.bounded(20, 80),
                            families[random.bounded(families.size())]);
        font.setBold(random.bounded(4) == 0);
        SCOPED_TRACE(font.toString().toStdString());
        Canvas canvas(1100, 240, colourFrom(random, light));
        canvas.frame.origin = {random.bounded(-2000, 2000), random.bounded(1000)};
        const QPoint baseline{random.bounded(5, 200), random.bounded(80, 200)};
        const QList<QRect> drawn = canvas.write(baseline, label, font, colourFrom(random, !light));

        const ScreenText text = textIn(canvas);
        EXPECT_EQ(spelled(text), label.toStdString());
        for (int i = 0; spelled(text) == label.toStdString() && i < drawn.size(); ++i) {
            const QRect found = text[0].words[i].bounds.toQRect();
            const int slack = 2 + font.pixelSize() / 8;
            EXPECT_LE((found.topLeft() - drawn[i].topLeft()).manhattanLength(), slack) << spelled(text);
            EXPECT_LE((found.bottomRight() - drawn[i].bottomRight()).manhattanLength(), slack) << spelled(text);
        }
    }
}

TEST(OcrReading, KeepsNeighbouringButtonsApart) {
    for (const int scale : {1, 2}) {
        for (const int radius : {0, 4, 12}) {
            Canvas canvas(300 * scale, 40 * scale);
            int x = 4;
            for (const QString label : {"&Delete", "Save &all", "&Cancel", "Cop&y"}) {
                const QFont font = fontOf(13 * scale);
                const int width =
                    QFontMetrics(font).size(Qt::TextShowMnemonic, label).width() + (8 + radius) * scale;
                canvas.button({x, 8, width, 24 * scale}, label, font, radius * scale);
                x += width;
            }
            EXPECT_EQ(spelled(textIn(canvas)), "Delete / Save all / Cancel / Copy") << scale << ' ' << radius;
        }
    }
}

TEST(OcrReading, ReadsKeysWithOneCharacter) {
    for (const int size : {12, 15, 26}) {
        for (const QString family : {"DejaVu Sans", "Nimbus Sans"}) {
            for (const QChar key : QString("0123456789ABCEFMX+%")) {
                Canvas canvas(size * 2 + 8, size * 2 + 8);
                canvas.button({3, 3, size * 2, size * 2}, key, fontOf(size, family));
                EXPECT_EQ(spelled(textIn(canvas)), QString(key).toStdString()) << size << family.toStdString();
            }
        }
    }
}

TEST(OcrReading, ReadsACropOfOneButton) {
    Canvas canvas(64, 24);
    canvas.button({0, 0, 63, 23}, "Delete", fontOf(13), 3, 0xc01c28, Qt::white);
    EXPECT_EQ(spelled(textIn(canvas)), "Delete");
}

TEST(OcrReading, ReadsGridCellsRowByRowWithOneRowSelected) {
    const QStringList cells{"Name", "Size", "Kind", "Annual report", "48", "Text", "Holiday", "7", "Folder"};
    Canvas canvas(320, 70);
    for (int i = 0; i < cells.size(); ++i) {
        const bool selected = i / 3 == 1;
        canvas.button({4 + i % 3 * 96, 4 + i / 3 * 19, 96, 19}, cells[i], fontOf(13), 0,
                      selected ? 0x3584e4 : 0xffffff, selected ? Qt::white : Qt::black);
    }
    EXPECT_EQ(spelled(textIn(canvas)), cells.join(" / ").toStdString());
}

TEST(OcrReading, ReadsTextInATightSelection) {
    for (const int size : {12, 13, 15, 26}) {
        const QFont font = fontOf(size);
        const QFontMetrics metrics(font);
        Canvas canvas(300, 60);
        QPainter(&canvas.frame.image)
            .fillRect(10, 35 - metrics.ascent(), metrics.horizontalAdvance("monthly budget"), metrics.height(),
                      QColor(0x3584e4));
        canvas.write({10, 35}, "monthly budget", font, Qt::white);
        EXPECT_EQ(spelled(textIn(canvas)), "monthly budget") << size;
    }
}

TEST(OcrReading, LeavesOutCheckBoxesAndRadioButtons) {
    for (const int scale : {1, 2}) {
        for (const int radius : {0, 2, 7}) {
            for (const QColor fill : {QColor(Qt::white), QColor(0x3584e4)}) {
                Canvas canvas(200 * scale, 30 * scale);
                canvas.button(QRect(6 * scale, 7 * scale, 14 * scale, 14 * scale), "", {}, radius * scale,
                              fill);
                canvas.write(QPoint(26, 19) * scale, "Remember me", fontOf(13 * scale));
                EXPECT_EQ(spelled(textIn(canvas)), "Remember me") << scale << ' ' << radius;
            }
        }
    }
}

TEST(OcrReading, KeepsTheEntriesOfAMenuBarApart) {
    for (const int size : {12, 13, 15}) {
        Canvas canvas(400, 30);
        int x = 6;
        for (const QString entry : {"File", "Edit", "View", "Search", "Document", "Help"}) {
            canvas.write({x, 20}, entry, fontOf(size));
            x += QFontMetrics(fontOf(size)).horizontalAdvance(entry) + size;
        }
        EXPECT_EQ(spelled(textIn(canvas)), "File / Edit / View / Search / Document / Help") << size;
    }
}

TEST(OcrReading, ReadsGerman) {
    Canvas canvas(400, 40);
    canvas.write({10, 25}, "Änderungen für Größe löschen", fontOf(14));
    EXPECT_EQ(spelled(textIn(canvas, {"deu"})), "Änderungen für Größe löschen");
    EXPECT_NE(spelled(textIn(canvas, {"eng"})), "Änderungen für Größe löschen");
    EXPECT_EQ(spelled(textIn(canvas, {"eng", "deu"})), "Änderungen für Größe löschen");
}

TEST(OcrReading, ReadsChinese) {
    for (const int size : {14, 16, 28}) {
        Canvas canvas(size * 24, size * 3);
        int x = 4;
        for (const QString label : {"删除文件", "取消", "打开新窗口", "保存"}) {
            canvas.button({x, 4, size * int(label.size() + 2), size * 2}, label,
                          fontOf(size, "Noto Sans CJK SC"));
            x += size * int(label.size() + 2) + 4;
        }
        EXPECT_EQ(spelled(textIn(canvas, {"chi_sim"})), "删除文件 / 取消 / 打开新窗口 / 保存") << size;
    }
}

} // namespace
} // namespace clawd
