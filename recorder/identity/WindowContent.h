#pragma once

#include "core/locate/Observer.h"
#include "core/model/ShownContent.h"

namespace clawd {

// What a window shows, without its dialogs. One that is drawn inside it counts by its texts.
ShownContent contentOf(const View& view);
// What its status bar and its read-only fields say.
QStringList statusTextsOf(const ShownContent& content);

// Whether the application that had this window has none left.
bool hasEnded(const Window& window, const WindowList& windows);
// Whether `other` is a dialog of the same application as `window`.
bool isDialogOf(const Window& other, const Window& window);
// What the dialog in this view asks or tells; empty for a form.
QString dialogTextOf(const View& view);
// In what OCR has read, the paragraph that ends with a question mark. Empty if there is none.
QString drawnQuestionOf(const View& view);

// A hash of the items and labels that it shows, which is never 0.
size_t listingOf(const ShownContent& content);

} // namespace clawd
