#include "core/backends/tesseract/Words.h"

#include "core/backends/tesseract/WordPlacement.h"

#include <QRegularExpression>

namespace clawd::ocr {
namespace {

using Words = QList<TextWord>;

constexpr LineScaling usualScaling{0.55, 1.0};
constexpr LineScaling ideographScaling{0.8, 1.1}; // They have no descenders to leave room for.
// Tried in turn while the engine is in doubt. Its mistakes change with the size of the letters.
constexpr LineScaling retryScalings[] = {{0.46, 1.0}, {0.62, 0.88}};
constexpr double confidenceWithoutRetry = 0.8;

int letterCount(const QString& text) {
    return int(std::count_if(text.begin(), text.end(), [](QChar c) { return c.isLetterOrNumber(); }));
}

// An icon passes for one digit, but seldom for several.
bool isNumber(const TextWord& word) {
    return word.text.size() > 1 && std::ranges::all_of(word.text, [](QChar c) { return c.isDigit(); });
}

double meanConfidence(const Words& words) {
    double sum = 0;
    double width = 0;
    for (const TextWord& word : words) {
        sum += word.confidence * word.bounds.width;
        width += word.bounds.width;
    }
    return words.isEmpty() ? 0 : sum / width;
}

// The better of two readings, with any word that the other is surer of.
Words bestOf(Words first, Words second) {
    if (first.isEmpty() || meanConfidence(second) > meanConfidence(first))
        std::swap(first, second);
    for (TextWord& word : first)
        for (const TextWord& other : second)
            if (other.bounds == word.bounds && other.confidence > word.confidence)
                word = other;
    return first;
}

// The engine puts spaces between ideographs, and sometimes beside the plus of a shortcut.
Words withoutFalseSpaces(const Words& words) {
    static const QRegularExpression modifier("(Shift|Ctr[il]|Alt|Super)(\\+ | \\+)");
    Words joined;
    for (const TextWord& word : words) {
        if (joined.isEmpty() || !((isIdeograph(joined.back().text.back()) && isIdeograph(word.text.front())) ||
                                  (joined.back().text + ' ' + word.text).contains(modifier))) {
            joined << word;
            continue;
        }
        joined.back().text += word.text;
        joined.back().confidence = (joined.back().confidence + word.confidence) / 2;
    }
    return joined;
}

Words readLine(const LineImage& lineImage, const std::vector<QRect>& pieces, Engine& engine) {
    const auto read = [&](LineScaling scaling) {
        Words words = withoutFalseSpaces(engine.read(lineImage.strip(scaling)));
        return placeWords(words, pieces) ? words : Words();
    };
    const auto isSure = [](const TextWord& word) { return word.confidence >= confidenceWithoutRetry; };
    Words best = read(usualScaling);
    if (const QString text = TextLine{best}.text(); std::any_of(text.begin(), text.end(), isIdeograph))
        best = bestOf(std::move(best), read(ideographScaling));
    for (const LineScaling scaling : retryScalings)
        if (best.isEmpty() || !std::all_of(best.begin(), best.end(), isSure))
            best = bestOf(std::move(best), read(scaling));
    return best;
}

// Settles the characters that look alike by their shape, and refuses those that an icon passes for.
std::optional<QChar> plausibleCharacter(QChar seen, const LineImage& lineImage) {
    const QRect box = lineImage.bounds();
    const double aspect = double(box.width()) / box.height();
    const auto among = [seen](QStringView set) { return set.contains(seen); };
    const auto onlyIf = [](bool plausible, QChar character) {
        return plausible ? std::optional(character) : std::nullopt;
    };
    if (isIdeograph(seen))
        return seen;
    if (among(u"0Oo"))
        return onlyIf(aspect < 0.97, aspect < 0.89 ? '0' : 'O');
    if (seen.isDigit())
        return onlyIf(aspect < 0.95, seen);
    if (among(u"xX"))
        return onlyIf(aspect < 0.97, 'X');
    if (among(u"cCsSuUvVzZ"))
        return onlyIf(aspect <= 1.05, seen.toUpper());
    if (seen == 't' && aspect > 0.85)
        return '+';
    if (among(u"mMwW"))
        return onlyIf(aspect <= 1.7, seen);
    if (seen.isLetter())
        return onlyIf(aspect <= (seen.isUpper() ? 1.15 : 0.97), seen);
    return onlyIf(among(u"+=*/%()?$#"), seen);
}

// The engine was trained on lines and misreads a lone character. So it is given three copies in a row, which
// read as the same character three times. Three copies of an icon seldom do.
Words readCharacter(const LineImage& lineImage, Engine& engine) {
    static const QRegularExpression percent("[%YVF]o+|%e");
    for (const LineScaling scaling :
         {LineScaling{0.55, 1.0, 3}, LineScaling{0.46, 1.0, 3}, LineScaling{0.55, 1.0, 1}}) {
        const TextLine row{engine.read(lineImage.strip(scaling))};
        const QString text = row.text().replace(percent, "%").remove(' ');
        if (text.size() != scaling.copies || text.count(text.front(), Qt::CaseInsensitive) != text.size())
            continue;
        const double confidence = row.words.front().confidence;
        if (text.front() != '%' && confidence < (scaling.copies == 1 ? 0.8 : 0.6))
            continue;
        if (const auto character = plausibleCharacter(text.front(), lineImage))
            return {{QString(*character), ScreenRect::from(lineImage.bounds()), confidence}};
        break;
    }
    return {};
}

// Sans-serif fonts draw I, l and | alike, and the models were trained on prose without shortcuts.
void fixLookalikes(TextWord& word, const LineImage& lineImage) {
    static const QRegularExpression control("Ctr[il1I]{1,2}(?=\\+)");
    static const QRegularExpression keyI("((Ctrl|Shift|Alt)\\+)[l|]$");
    static const QRegularExpression functionKey("(^|\\+)F[lI](\\d?)$");
    word.text.replace(control, "Ctrl").replace(keyI, "\\1I").replace(functionKey, "\\1F1\\2");
    // A one is wider than those.
    static const QRegularExpression strokes("^[1lIi|]{2,4}$");
    if (word.text.contains(strokes) && (word.text.contains('1') || word.confidence < confidenceWithoutRetry) &&
        word.bounds.width * 10 >= word.bounds.height * word.text.size() * 6) {
        word.text.fill('1');
        word.confidence = std::max(word.confidence, 0.6);
    }
    if ((word.text == "|" || word.text == "l") &&
        word.bounds.bottom() <= lineImage.bounds().top() + lineImage.ascent())
        word.text = "I";
}

// Icons come out as a character or two that the engine is unsure of, at either end of a line.
void dropIcons(Words& words) {
    const auto isIcon = [&words](const TextWord& word) {
        const int letters = letterCount(word.text);
        if (letters == 0)
            return word.confidence < 0.6 || (words.size() == 1 && word.text != "%") ||
                   QStringView(u"|<>\u00a9\u00ae@").contains(word.text);
        if (isNumber(word))
            return word.confidence < 0.4;
        return letters <= 2 && word.confidence < (words.size() == 1 ? 0.7 : 0.45) && word.text != "I";
    };
    while (!words.isEmpty() && isIcon(words.front()))
        words.removeFirst();
    while (!words.isEmpty() && isIcon(words.back()))
        words.removeLast();
    if (meanConfidence(words) < (letterCount(TextLine{words}.text()) >= 5 ? 0.25 : 0.5))
        words.clear();
}

} // namespace

QList<TextWord> readWords(const LineImage& lineImage, Engine& engine) {
    const QRect box = lineImage.bounds();
    if (box.height() < 5)
        return {};
    const std::vector<QRect> pieces = lineImage.pieces();
    const bool compact = pieces.size() == 1 && box.width() * 10 <= box.height() * 17;
    if (compact) {
        // Arrows, bullets and filled boxes are thicker than any stroke.
        if (lineImage.thickness() >= std::max(4.0, box.height() * 0.3))
            return {};
        if (Words character = readCharacter(lineImage, engine);
            !character.isEmpty() || box.width() * 10 < box.height() * 12)
            return character;
    }
    Words words = readLine(lineImage, pieces, engine);
    for (TextWord& word : words)
        fixLookalikes(word, lineImage);
    dropIcons(words);
    if (compact && meanConfidence(words) < 0.85 && !std::ranges::all_of(words, isNumber))
        return {};
    if (words.size() == 1 && words.front().text.size() == 1 &&
        (compact || !plausibleCharacter(words.front().text.front(), lineImage)))
        return {};
    return words;
}

} // namespace clawd::ocr
