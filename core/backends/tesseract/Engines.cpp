#include "core/backends/tesseract/Engines.h"

#include "core/base/Native.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

#include <tesseract/baseapi.h>
#include <tesseract/resultiterator.h>

namespace clawd::ocr {
namespace {

constexpr size_t mostIdleEngines = 6;

// Tesseract asks OpenMP for four threads at each step, which costs far more than it gains. The variable
// OMP_THREAD_LIMIT is read before main, so it is too late for that. This setting is kept per thread.
// It is looked up because not every build of Tesseract uses OpenMP.
void keepOpenMpOnThisThread() {
    static const auto limit =
        reinterpret_cast<void (*)(int)>(native::findLoadedFunction("omp_set_max_active_levels"));
    if (limit)
        limit(0);
}

// Also sends Tesseract's log, which is global, to nowhere. So it runs once, before any engine starts.
const QString& modelFolder() {
    static const QString folder = [] {
        tesseract::TessBaseAPI api;
        api.SetVariable("debug_file", qPrintable(QProcess::nullDevice()));
        // Init works out the folder before it fails to find the language.
        api.Init(nullptr, "-", tesseract::OEM_LSTM_ONLY);
        return QFile::decodeName(api.GetDatapath());
    }();
    return folder;
}

Error languageError(const QString& language, const QString& problem) {
    const QString package = "tesseract-ocr-" + language.toLower().replace('_', '-');
    return {ErrorCode::Unsupported, QString("The OCR language \"%1\" %2.").arg(language, problem),
            QString("Install the Debian package %1, or put %2.traineddata in %3.")
                .arg(package, language, QDir::toNativeSeparators(QDir::cleanPath(modelFolder())))};
}

} // namespace

Engine::Engine() : m_api(std::make_unique<tesseract::TessBaseAPI>()) {}

Engine::~Engine() = default;

QStringList Engine::installedLanguages() {
    QStringList languages;
    for (const QFileInfo& model : QDir(modelFolder()).entryInfoList({"*.traineddata"}, QDir::Files, QDir::Name))
        languages << model.completeBaseName();
    languages.removeAll("osd"); // Detects page rotation and reads nothing.
    return languages;
}

Status Engine::checkLanguages(const QStringList& languages) {
    static const QRegularExpression code(QRegularExpression::anchoredPattern("[a-z]{3}(_[a-z]+)*"));
    const QStringList installed = installedLanguages();
    for (const QString& language : languages) {
        if (installed.contains(language))
            continue;
        if (code.match(language).hasMatch() && language != "osd")
            return languageError(language, "is not installed");
        return Error{ErrorCode::Unsupported, QString("\"%1\" is not an OCR language code.").arg(language),
                     "Use a Tesseract code such as deu, which the Debian package tesseract-ocr-deu provides."};
    }
    return {};
}

Result<std::unique_ptr<Engine>> Engine::start(const QStringList& languages) {
    auto engine = std::make_unique<Engine>();
    engine->m_languages = languages;
    tesseract::TessBaseAPI& api = *engine->m_api;
    std::vector<std::string> loaded;
    if (api.Init(QFile::encodeName(modelFolder()).constData(), qPrintable(languages.join('+')),
                 tesseract::OEM_LSTM_ONLY) == 0)
        api.GetLoadedLanguagesAsVector(&loaded);
    // Init succeeds as long as one of the languages loads.
    for (const QString& language : languages)
        if (std::find(loaded.begin(), loaded.end(), language.toStdString()) == loaded.end())
            return languageError(language, "could not be loaded");
    api.SetPageSegMode(tesseract::PSM_RAW_LINE);
    api.SetVariable("tessedit_do_invert", "0");
    return engine;
}

QList<TextWord> Engine::read(const QImage& line) {
    keepOpenMpOnThisThread();
    m_api->SetImage(line.constBits(), line.width(), line.height(), 1, int(line.bytesPerLine()));
    m_api->SetSourceResolution(300);
    QList<TextWord> words;
    if (m_api->Recognize(nullptr) != 0)
        return words;
    const std::unique_ptr<tesseract::ResultIterator> word(m_api->GetIterator());
    for (bool more = word != nullptr; more; more = word->Next(tesseract::RIL_WORD)) {
        const std::unique_ptr<char[]> text(word->GetUTF8Text(tesseract::RIL_WORD));
        const QString spelling = QString::fromUtf8(text.get()).trimmed();
        if (!spelling.isEmpty())
            words.append({spelling, {}, word->Confidence(tesseract::RIL_WORD) / 100.0});
    }
    return words;
}

EnginePool::EnginePool() {
    // Creates Tesseract's static dictionary cache now, so that it outlives even a static pool.
    tesseract::TessBaseAPI::ClearPersistentCache();
}

Result<std::unique_ptr<Engine>> EnginePool::take(const QStringList& languages) {
    {
        const std::lock_guard lock(m_mutex);
        const auto warm = std::find_if(m_idle.begin(), m_idle.end(),
                                       [&](const auto& engine) { return engine->languages() == languages; });
        if (warm != m_idle.end()) {
            auto engine = std::move(*warm);
            m_idle.erase(warm);
            return engine;
        }
    }
    return Engine::start(languages);
}

void EnginePool::giveBack(std::unique_ptr<Engine> engine) {
    const std::lock_guard lock(m_mutex);
    m_idle.push_front(std::move(engine));
    if (m_idle.size() > mostIdleEngines)
        m_idle.pop_back();
}

} // namespace clawd::ocr
