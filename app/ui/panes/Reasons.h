#pragma once

#include "app/inspect/Inspection.h"
#include "app/ui/kit/Notices.h"

#include <QCoreApplication>

namespace clawd {

// Says in the person's language why there is nothing to show. Core's own messages are written for callers.
class Reasons {
    Q_DECLARE_TR_FUNCTIONS(Reasons)

public:
    static std::optional<Emptiness> forTree(const Inspection& inspection);
    static std::optional<Emptiness> forPicture(const Inspection& inspection);
    static std::optional<Emptiness> forText(const Inspection& inspection);
    static std::optional<Emptiness> forWindow(const Inspection& inspection);
};

} // namespace clawd
