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
    virtual QStringList installedLanguages() = 0;
};

} // namespace clawd
