#include "Canvas.h"

namespace clawd {
namespace {

std::string readRow(const QStringList& labels, const QFont& font, int padding) {
    Canvas canvas(font.pixelSize() * 60, font.pixelSize() * 3);
    int x = 6;
    for (const QString& label : labels) {
        canvas.write({x, font.pixelSize() * 2}, label, font);
        x += QFontMetrics(font).horizontalAdvance(label) + padding;
    }
    return spelled(textIn(canvas));
}

TEST(OcrLabels, KeepsCloseNeighboursApart) {
    const QList<QStringList> rows{{"File", "Edit", "Select", "View", "Image", "Layer", "Windows", "Help"},
                                  {"General", "Page setup", "Fonts and colours", "Advanced"},
                                  {"Washers", "12", "North", "5", "40"}};
    for (const QString family : {"DejaVu Sans", "Nimbus Sans"})
        for (const int size : {13, 15, 26})
            for (const QStringList& row : rows)
                EXPECT_EQ(readRow(row, fontOf(size, family), qRound(size * 0.7)), row.join(" / ").toStdString())
                    << family.toStdString() << ' ' << size;
}

TEST(OcrLabels, LookingForOneReadsOnlyTheRowsWhereItFits) {
    Canvas canvas(600, 80);
    canvas.write({6, 20}, "This sentence is far too long to be the label that is wanted", fontOf(14));
    canvas.write({6, 50}, "Order 41", fontOf(14));
    canvas.write({200, 50}, "has been sent to the customer at their home", fontOf(14));
    EXPECT_EQ(spelled(warmRecognizer().recognizeLabel(canvas.frame, 8, {"eng"}, {}).valueOr({})),
              "Order 41 / has been sent to the customer at their home");
}

TEST(OcrLabels, KeepsTheWordsOfOneLabelTogether) {
    for (const QString family : {"DejaVu Sans", "Nimbus Sans", "DejaVu Serif"}) {
        for (const int size : {12, 14, 17, 26}) {
            QFont font = fontOf(size, family);
            font.setBold(size == 14);
            for (const QString label : {"Save As", "Open Recent File", "Page 1 of 11", "Total: 15 MB",
                                        "no more room", "The file has changed. Do you want to load it again?"})
                EXPECT_EQ(readRow({label}, font, 0).find('/'), std::string::npos)
                    << label.toStdString() << ' ' << family.toStdString() << ' ' << size;
        }
    }
}

TEST(OcrLabels, TakesNoSpaceOfAFixedWidthFontForAGap) {
    for (const QString family : {"DejaVu Sans Mono", "Nimbus Mono PS"})
        for (const int size : {12, 14, 17})
            for (const QString label : {"Save As", "Open Recent File"})
                EXPECT_EQ(readRow({label}, fontOf(size, family), 0), label.toStdString()) << size;
}

TEST(OcrLabels, KeepsAJustifiedSentenceTogether) {
    const QString sentence = "The report was sent to Maria on the first day of June";
    EXPECT_EQ(readRow(sentence.split(' '), fontOf(14), 8), sentence.toStdString());
}

} // namespace
} // namespace clawd
