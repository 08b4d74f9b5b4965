#pragma once

#include "core/ports/reading/TextRecognizer.h"

#include <memory>

namespace clawd {

// Finds the lines of text on a screen itself and has libtesseract read those it has not seen before.
class TesseractRecognizer : public TextRecognizer {
public:
    TesseractRecognizer();
    ~TesseractRecognizer() override;

    // No languages means English.
    Result<ScreenText> recognize(const Frame& frame, const QStringList& languages,
                                 const Context& context) override;
    Result<ScreenText> recognizeLabel(const Frame& frame, qsizetype length, const QStringList& languages,
                                      const Context& context) override;
    QStringList installedLanguages() override;

private:
    class Reader;
    std::unique_ptr<Reader> m_reader;
};

} // namespace clawd
