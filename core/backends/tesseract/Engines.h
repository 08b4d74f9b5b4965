#pragma once

#include "core/base/Result.h"
#include "core/model/ScreenText.h"

#include <QImage>
#include <QStringList>

#include <list>
#include <memory>
#include <mutex>

namespace tesseract {
class TessBaseAPI;
}

namespace clawd::ocr {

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
    // Reads one line of black text that fills a white 8-bit picture. The words have no boxes.
    QList<TextWord> read(const QImage& line);

private:
    std::unique_ptr<tesseract::TessBaseAPI> m_api;
    QStringList m_languages;
};

// Keeps the engines used last, since starting one takes as long as reading dozens of lines.
class EnginePool {
public:
    EnginePool();

    Result<std::unique_ptr<Engine>> take(const QStringList& languages);
    void giveBack(std::unique_ptr<Engine> engine);

private:
    std::mutex m_mutex;
    std::list<std::unique_ptr<Engine>> m_idle;
};

} // namespace clawd::ocr
