#pragma once

#include "core/ports/reading/AppCatalog.h"
#include "core/ports/reading/ClipboardReader.h"
#include "core/ports/reading/SystemConventions.h"
#include "core/ports/reading/TextRecognizer.h"
#include "core/ports/reading/TreeReader.h"
#include "core/ports/reading/WindowReader.h"

namespace clawd {

// Every way to read one desktop. Anyone may hold these.
struct ReadPorts {
    WindowReader& windows;
    TreeReader& trees;
    TextRecognizer& ocr;
    ClipboardReader& clipboard;
    AppCatalog& apps;
    const SystemConventions& conventions;
};

} // namespace clawd
