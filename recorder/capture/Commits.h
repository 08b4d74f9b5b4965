#pragma once

#include "core/guides/Recording.h"

namespace clawd {

// Marks the steps that probably submit. Too many are better than too few, since none is ever done twice.
void markCommits(Recording& recording);
// A message after a value was set shows that it was stored, unless a later step submits it. Then it is a hint
// or a total, which depends on the value, and is dropped.
void dropMessagesBeforeSubmitting(Recording& recording);
// A line that names them, if there are any.
QStringList commitNotesOf(const Recording& recording);

} // namespace clawd
