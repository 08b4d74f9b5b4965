#include "core/backends/tesseract/Labels.h"

#include "core/backends/tesseract/WordPlacement.h"

namespace clawd::ocr {
namespace {

// In the width of a letter. A space in a proportional font leaves less between the ink of two words.
constexpr double widestSpace = 1.08;

// The width of a letter by one way of measuring words, and how far the words are from it.
struct WidthFit {
    double letter = 0;
    double error = 0;
};

template <typename Measure>
WidthFit fitWidths(const QList<TextWord>& words, Measure measure) {
    // A word's ink lacks the margins of its outer letters.
    const auto letters = [&](const TextWord& word) { return measure(word.text) - 0.2; };
    double pixels = 0;
    double count = 0;
    for (const TextWord& word : words) {
        pixels += word.bounds.width;
        count += letters(word);
    }
    WidthFit fit{pixels / count};
    for (const TextWord& word : words)
        fit.error += std::abs(word.bounds.width / fit.letter - letters(word));
    return fit;
}

// Two words do not tell their font, but their neighbours most likely share it.
QList<TextWord> wordsInRowOf(const TextLine& line, const ScreenText& lines) {
    const ScreenRect box = line.bounds();
    QList<TextWord> words;
    for (const TextLine& other : lines)
        if (std::abs(other.words.first().bounds.y - box.y) * 3 <= box.height &&
            std::abs(other.bounds().height - box.height) * 3 <= box.height)
            words += other.words;
    return words;
}

ScreenText splitAtGaps(const TextLine& line, const ScreenText& lines) {
    const QList<TextWord>& words = line.words;
    const QList<TextWord> row = words.size() < 2 ? words : wordsInRowOf(line, lines);
    if (row.size() < 3)
        return {line};
    const WidthFit proportional = fitWidths(row, nominalWidth);
    const WidthFit fixed = fitWidths(row, [](const QString& text) { return double(text.size()); });
    // A space in a fixed-width font is as wide as such a gap.
    if (fixed.error < proportional.error + 0.3)
        return {line};
    ScreenText labels{{{words.first()}}};
    for (qsizetype index = 1; index < words.size(); ++index) {
        const TextWord& word = words[index];
        const TextWord& before = words[index - 1];
        const bool isWide = word.bounds.x - before.bounds.right() > widestSpace * proportional.letter;
        // So is one in a justified sentence.
        if (isWide && word.text.front().isLower())
            return {line};
        if (isWide && word.text.front().isLetterOrNumber() && before.text.back().isLetterOrNumber())
            labels << TextLine();
        labels.last().words << word;
    }
    return labels;
}

bool mayBeIcon(const TextWord& word) {
    return word.text.size() <= 2 && word.bounds.width * 10 <= word.bounds.height * 16 &&
           word.text.front().isLetter() && !isIdeograph(word.text.front()) && !word.text.back().isDigit();
}

// An icon beside a label is taller than its capitals, and stands on no baseline.
bool sticksOut(const TextWord& word, const TextWord& neighbour) {
    return mayBeIcon(word) && word.bounds.y < neighbour.bounds.y - neighbour.bounds.height / 10 &&
           word.bounds.height * 10 > neighbour.bounds.height * 11 && neighbour.text.front().isUpper() &&
           word.bounds.bottom() > neighbour.bounds.y + neighbour.bounds.height * 8 / 10;
}

// A letter that stands alone has the size of some other text on the screen.
bool isLargerThanAllText(const TextWord& letter, const ScreenText& lines) {
    int tallest = 0;
    for (const TextLine& line : lines)
        for (const TextWord& word : line.words)
            if (!mayBeIcon(word))
                tallest = std::max(tallest, word.bounds.height);
    return tallest > 0 && letter.bounds.height * 10 > tallest * 12;
}

} // namespace

ScreenText asLabels(const ScreenText& lines) {
    ScreenText labels;
    for (TextLine line : lines) {
        const TextWord first = line.words.first();
        if (line.words.size() == 1 ? mayBeIcon(first) && isLargerThanAllText(first, lines)
                                   : sticksOut(first, line.words[1]))
            line.words.removeFirst();
        if (!line.words.isEmpty())
            labels += splitAtGaps(line, lines);
    }
    return labels;
}

} // namespace clawd::ocr
