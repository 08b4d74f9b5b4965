#include "core/backends/tesseract/TesseractRecognizer.h"

#include "core/backends/tesseract/Lines.h"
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

LineCrop cropAround(QRect line, const ocr::Grey& screen, size_t seed) {
    const QRect area = line.adjusted(-cropMargin, -cropMargin, cropMargin, cropMargin) & screen.rect();
    line.translate(-area.topLeft());
    size_t key = qHashMulti(seed, line, area.size());
    for (int y = area.top(); y <= area.bottom(); ++y)
        key = qHashMulti(key, qHashBits(screen.row(y) + area.left(), area.width(), seed));
    return {area, line, key};
}

} // namespace

class TesseractRecognizer::Reader {
public:
    Result<ScreenText> read(const Frame& frame, const QStringList& languages, const Context& context) {
        const ocr::Grey screen = ocr::Grey::of(frame.image);
        const size_t seed = qHash(languages, QHashSeed::globalSeed());
        std::vector<LineCrop> crops;
        for (const QRect line : ocr::findLines(screen))
            crops.push_back(cropAround(line, screen, seed));

        Readings readings;
        const std::vector<LineCrop> unread = recall(crops, readings);
        TRY(readAll(unread, screen, languages, context, readings));

        ScreenText text;
        for (const LineCrop& crop : crops) {
            TextLine line{readings.at(crop.key)};
            for (TextWord& word : line.words) {
                word.bounds.x += frame.origin.x + crop.area.x();
                word.bounds.y += frame.origin.y + crop.area.y();
            }
            if (!line.words.isEmpty())
                text << line;
        }
        return text;
    }

private:
    using Readings = std::map<size_t, QList<TextWord>>;

    // Gives every crop an entry, and returns one crop for each entry that the cache could not fill.
    std::vector<LineCrop> recall(const std::vector<LineCrop>& crops, Readings& readings) {
        const std::lock_guard lock(m_cacheMutex);
        std::vector<LineCrop> unread;
        for (const LineCrop& crop : crops) {
            const QList<TextWord>* known = m_cache.object(crop.key);
            if (readings.try_emplace(crop.key, known ? *known : QList<TextWord>()).second && !known)
                unread.push_back(crop);
        }
        return unread;
    }

    Status readAll(const std::vector<LineCrop>& crops, const ocr::Grey& screen, const QStringList& languages,
                   const Context& context, Readings& readings) {
        if (crops.empty())
            return context.check();
        std::atomic<size_t> next = 0;
        const auto work = [&]() -> Status {
            TRY_SET(auto engine, m_engines.take(languages));
            for (size_t i = next++; i < crops.size() && context.check(); i = next++) {
                const LineCrop& crop = crops[i];
                const ocr::Ink ink(ocr::Grey(screen.image().copy(crop.area)), crop.line);
                const QList<TextWord> words = ocr::readWords(ink, *engine);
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
    TRY(context.check());
    QStringList chosen = languages.isEmpty() ? QStringList{"eng"} : languages;
    chosen.removeDuplicates();
    TRY(ocr::Engine::checkLanguages(chosen));
    return m_reader->read(frame, chosen, context);
}

QStringList TesseractRecognizer::installedLanguages() {
    return ocr::Engine::installedLanguages();
}

} // namespace clawd
