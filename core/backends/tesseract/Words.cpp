#include "core/backends/tesseract/Words.h"

namespace clawd::ocr {
namespace {

using Words = QList<TextWord>;

constexpr Framing framings[] = {{0.55, 1.0}, {0.65, 1.15}, {0.48, 1.3}};
constexpr double sureEnough = 0.85;

// The engine's columns can be off by a letter, so each cut between words moves to a wide gap nearby.
int cutNear(double from, double to, int after, const std::vector<QRect>& pieces) {
    int cut = int((from + to) / 2);
    double best = -1e9;
    for (size_t i = 1; i < pieces.size(); ++i) {
        const int left = pieces[i - 1].right() + 1;
        const int right = pieces[i].left();
        const double distance = std::max({0.0, left - std::max(from, to), std::min(from, to) - right});
        const double merit = right - left - distance / 3;
        if (right > after && merit > best) {
            best = merit;
            cut = right;
        }
    }
    return cut;
}

Words readOnce(const Ink& ink, const std::vector<QRect>& pieces, Framing framing, Engine& engine) {
    const Strip strip = ink.strip(framing);
    const std::vector<Guess> guesses = engine.read(strip.image);
    Words words;
    int from = ink.bounds().left();
    for (size_t i = 0; i < guesses.size(); ++i) {
        const int to = i + 1 == guesses.size() ? ink.bounds().right() + 1
                                               : cutNear(strip.columnOf(guesses[i].right),
                                                         strip.columnOf(guesses[i + 1].left), from, pieces);
        const QRect box = ink.boundsOf(from, to);
        if (!box.isEmpty())
            words.append({guesses[i].text, ScreenRect::from(box), guesses[i].confidence});
        from = std::max(from, to);
    }
    return words;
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

} // namespace

QList<TextWord> readWords(const Ink& ink, Engine& engine) {
    if (ink.bounds().height() < 5)
        return {};
    const std::vector<QRect> pieces = ink.pieces();
    Words best;
    for (const Framing framing : framings) {
        Words words = readOnce(ink, pieces, framing, engine);
        if (meanConfidence(words) > meanConfidence(best))
            best = std::move(words);
        if (meanConfidence(best) >= sureEnough)
            break;
    }
    return meanConfidence(best) < 0.5 ? Words() : best;
}

} // namespace clawd::ocr
