#pragma once

#include "core/guides/GuideStore.h"

#include <QCoreApplication>

namespace clawd {

// A guide or one of its recordings as rich text, in which nothing from the file is markup.
class GuidePage {
    Q_DECLARE_TR_FUNCTIONS(GuidePage)

public:
    static QString ofGuide(const GuideFile& file);
    static QString ofRecording(const Recording& recording);
};

} // namespace clawd
