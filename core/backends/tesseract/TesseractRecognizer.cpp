#include "core/backends/tesseract/TesseractRecognizer.h"

#include "core/backends/tesseract/Labels.h"
#include "core/backends/tesseract/LineFinder.h"
#include "core/backends/tesseract/WordPlacement.h"
#include "core/backends/tesseract/Words.h"

#include <QCache>

#include <atomic>
#include <future>

namespace clawd {
namespace {

constexpr int cachedWords = 40000;
constexpr int cropMargin = 2;
constexpr size_t linesWorthSecondEngine = 16;

// A line on the screen, and the key of everything that its reading depends on.
struct LineCrop {
    QRect area;
    QRect line; // Within the area.
    size_t key = 0;
};

LineCrop cropAround(QRect line, const ocr::GreyImage& screen, size_t seed) {
    const QRect area = line.adjusted(-cropMargin, -cropMargin, cropMargin, cropMargin) & screen.rect();
    line.translate(-area.topLeft());
    size_t key = qHashMulti(seed, line, area.size());
    for (int y = area.top(); y <= area.bottom(); ++y)
        key = qHashMulti(key, qHashBits(screen.row(y) + area.left(), area.width(), seed));
    return {area, line, key};
}

// A character is from a quarter as wide as its line is high, to a little wider than that.
bool mayHold(const QRect& line, qsizetype characters) {
    const double pitch = double(line.width()) / double(line.height() * characters);
    return pitch >= 0.25 && pitch <= 1.3;
}

void moveBy(TextLine& line, QPoint offset) {
    for (TextWord& word : line.words)
        word.bounds = ScreenRect::from(word.bounds.toQRect().translated(offset));
}

// A space in a fixed-width font is wider than the line finder dares to bridge. With the text known, it can
// be told from the gap between two menus: it is little more than one character wide.
bool isOneSpaceApart(const TextLine& first, const TextLine& second, const ocr::GreyImage& screen) {
    const auto& [before, left, leftConfidence] = first.words.back();
    const auto& [after, right, rightConfidence] = second.words.front();
    const int gap = right.x - left.right();
    const auto [low, high] = std::minmax({left.height, right.height});
    const double pitch = double(left.width + right.width) / double(before.size() + after.size());
    return gap > 0 && pitch < high * 1.15 && gap <= pitch * 1.6 && gap <= high * 1.6 && high < 2 * low &&
           !ocr::isIdeograph(after.front()) && std::abs(left.bottom() - right.bottom()) * 3 <= high &&
           !ocr::hasBorderBetween(left.toQRect(), right.toQRect(), screen);
}

} // namespace

class TesseractRecognizer::Reader {
public:
    Result<ScreenText> read(const Frame& frame, qsizetype labelLength, const QStringList& languages,
                            const Context& context) {
        const ocr::GreyImage screen = ocr::GreyImage::of(frame.image);
        const size_t seed = qHash(languages, QHashSeed::globalSeed());
        std::vector<LineCrop> crops;
        const auto lines = ocr::findLines(screen);
        // A whole row is read, since its pieces may be one label.
        const auto isInLikelyRow = [&](const QRect& line) {
            return std::ranges::any_of(lines, [&](const QRect& other) {
                return mayHold(other, labelLength) && other.top() <= line.bottom() &&
                       line.top() <= other.bottom();
            });
        };
        for (const QRect line : lines)
            if (labelLength == 0 || isInLikelyRow(line))
                crops.push_back(cropAround(line, screen, seed));

        Readings readings;
        const std::vector<LineCrop> unread = fillFromCache(crops, readings);
        TRY(readAll(unread, screen, languages, context, readings));

        ScreenText text;
        for (const LineCrop& crop : crops) {
            TextLine line{readings.at(crop.key)};
            moveBy(line, crop.area.topLeft());
            if (line.words.isEmpty())
                continue;
            if (!text.isEmpty() && isOneSpaceApart(text.back(), line, screen))
                text.back().words << line.words;
            else
                text << line;
        }
        for (TextLine& line : text)
            moveBy(line, {frame.origin.x, frame.origin.y});
        return ocr::asLabels(text);
    }

private:
    using Readings = std::map<size_t, QList<TextWord>>;

    // Gives every crop an entry, and returns one crop for each entry that the cache could not fill.
    std::vector<LineCrop> fillFromCache(const std::vector<LineCrop>& crops, Readings& readings) {
        const std::lock_guard lock(m_cacheMutex);
        std::vector<LineCrop> unread;
        for (const LineCrop& crop : crops) {
            const QList<TextWord>* known = m_cache.object(crop.key);
            if (readings.try_emplace(crop.key, known ? *known : QList<TextWord>()).second && !known)
                unread.push_back(crop);
        }
        return unread;
    }

    Status readAll(const std::vector<LineCrop>& crops, const ocr::GreyImage& screen,
                   const QStringList& languages, const Context& context, Readings& readings) {
        if (crops.empty())
            return context.check();
        std::atomic<size_t> next = 0;
        const auto work = [&]() -> Status {
            TRY_SET(auto engine, m_engines.take(languages));
            for (size_t i = next++; i < crops.size() && context.check(); i = next++) {
                const LineCrop& crop = crops[i];
                const ocr::LineImage lineImage(ocr::GreyImage(screen.image().copy(crop.area)), crop.line);
                const QList<TextWord> words = ocr::readWords(lineImage, *engine);
                const std::lock_guard lock(m_cacheMutex);
                readings.at(crop.key) = words;
                m_cache.insert(crop.key, new QList<TextWord>(words), words.size() + 1);
            }
            m_engines.giveBack(std::move(engine));
            return context.check();
        };
        if (crops.size() < linesWorthSecondEngine || std::thread::hardware_concurrency() < 2)
            return work();
        std::future<Status> second = std::async(std::launch::async, work);
        TRY(work());
        return second.get();
    }

    ocr::EnginePool m_engines;
    std::mutex m_cacheMutex;
    QCache<size_t, QList<TextWord>> m_cache{cachedWords};
};

TesseractRecognizer::TesseractRecognizer() : m_reader(std::make_unique<Reader>()) {}

TesseractRecognizer::~TesseractRecognizer() = default;

Result<ScreenText> TesseractRecognizer::recognize(const Frame& frame, const QStringList& languages,
                                                  const Context& context) {
    return recognizeLabel(frame, 0, languages, context);
}

Result<ScreenText> TesseractRecognizer::recognizeLabel(const Frame& frame, qsizetype length,
                                                       const QStringList& languages, const Context& context) {
    TRY(context.check());
    QStringList chosen = languages.isEmpty() ? QStringList{"eng"} : languages;
    chosen.removeDuplicates();
    TRY(ocr::Engine::checkLanguages(chosen));
    return m_reader->read(frame, length, chosen, context);
}

QStringList TesseractRecognizer::installedLanguages() {
    return ocr::Engine::installedLanguages();
}

} // namespace clawd
