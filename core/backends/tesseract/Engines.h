#pragma once

#include "core/base/Result.h"

#include <QImage>
#include <QStringList>

#include <list>
#include <memory>
#include <mutex>
#include <vector>

namespace tesseract {
class TessBaseAPI;
}

namespace clawd::ocr {

// A word as the engine saw it. Its columns are only roughly right.
struct Guess {
    QString text;
    int left = 0;
    int right = 0;
    double confidence = 0;
};

// One libtesseract instance, for one thread at a time.
class Engine {
public:
    static Result<std::unique_ptr<Engine>> start(const QStringList& languages);
    static QStringList installedLanguages();
    // Fails unless every language is well formed and installed.
    static Status checkLanguages(const QStringList& languages);

    Engine();
    ~Engine();

    const QStringList& languages() const { return m_languages; }
    // Reads one line of black text that fills a white 8-bit picture.
    std::vector<Guess> read(const QImage& line);

private:
    std::unique_ptr<tesseract::TessBaseAPI> m_api;
    QStringList m_languages;
};

// Keeps the engines used last, since starting one takes as long as reading dozens of lines.
class EnginePool {
public:
    Result<std::unique_ptr<Engine>> take(const QStringList& languages);
    void giveBack(std::unique_ptr<Engine> engine);

private:
    std::mutex m_mutex;
    std::list<std::unique_ptr<Engine>> m_idle;
};

} // namespace clawd::ocr
