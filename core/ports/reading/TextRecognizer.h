#pragma once

#include "core/base/Context.h"
#include "core/model/Frame.h"
#include "core/model/ScreenText.h"

namespace clawd {

// Reads text from pixels. Safe to call from any thread.
class TextRecognizer {
public:
    virtual ~TextRecognizer() = default;

    // Languages are codes such as "eng". One that is not installed is `unsupported`, with the fix.
    virtual Result<ScreenText> recognize(const Frame& frame, const QStringList& languages,
                                         const Context& context) = 0;
    // The same, but it may leave out the rows that have no label of about this many characters.
    virtual Result<ScreenText> recognizeLabel(const Frame& frame, qsizetype /*length*/,
                                              const QStringList& languages, const Context& context) {
        return recognize(frame, languages, context);
    }
    virtual QStringList installedLanguages() = 0;
};

} // namespace clawd
