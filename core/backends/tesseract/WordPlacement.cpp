#include "core/backends/tesseract/WordPlacement.h"

#include <cmath>
#include <numeric>

namespace clawd::ocr {

double nominalWidth(const QString& word) {
    double width = 0;
    for (const QChar letter : word) {
        if (QStringView(u"iljI.,:;'|!").contains(letter))
            width += 0.55;
        else if (QStringView(u"ftr()[]-/").contains(letter))
            width += 0.75;
        else if (QStringView(u"mwMW@%").contains(letter))
            width += 1.45;
        else if (isIdeograph(letter))
            width += 1.7;
        else
            width += letter.isUpper() ? 1.15 : 1;
    }
    return width;
}

bool placeWords(QList<TextWord>& words, const std::vector<QRect>& pieces) {
    const int count = int(pieces.size());
    if (words.isEmpty() || words.size() > count)
        return false;
    double total = 0.7 * double(words.size() - 1);
    for (const TextWord& word : words)
        total += nominalWidth(word.text);
    const double unit = (pieces.back().right() + 1 - pieces.front().left()) / total;

    struct Step {
        double cost = std::numeric_limits<double>::infinity();
        int first = 0;
    };
    // steps[w][p] is the best way to spend the first p pieces on the first w words.
    std::vector steps(words.size() + 1, std::vector<Step>(count + 1));
    steps[0][0].cost = 0;
    for (int w = 0; w < words.size(); ++w) {
        const double wanted = nominalWidth(words[w].text);
        for (int first = 0; first < count; ++first) {
            const double gap = first == 0 ? 0 : (pieces[first].left() - pieces[first - 1].right()) / unit;
            for (int last = first; last < count && std::isfinite(steps[w][first].cost); ++last) {
                const double misfit = (pieces[last].right() + 1 - pieces[first].left()) / unit - wanted;
                const double cost =
                    steps[w][first].cost + misfit * misfit / (wanted + 1) - 5 * std::min(gap, 1.5);
                if (cost < steps[w + 1][last + 1].cost)
                    steps[w + 1][last + 1] = {cost, first};
            }
        }
    }
    for (int w = int(words.size()), end = count; w > 0; end = steps[w--][end].first)
        words[w - 1].bounds = ScreenRect::from(std::accumulate(pieces.begin() + steps[w][end].first,
                                                               pieces.begin() + end, QRect(), std::bit_or()));
    return true;
}

} // namespace clawd::ocr
