#pragma once

#include "app/inspect/Inspection.h"
#include "app/ui/kit/Notices.h"

#include <QCoreApplication>

namespace clawd {

// Says in the person's language why there is nothing to show. Core's own messages are written for callers.
class EmptyReasons {
    Q_DECLARE_TR_FUNCTIONS(EmptyReasons)

public:
    static std::optional<EmptyReason> forTree(const Inspection& inspection);
    static std::optional<EmptyReason> forPicture(const Inspection& inspection);
    static std::optional<EmptyReason> forText(const Inspection& inspection);
    static std::optional<EmptyReason> forWindow(const Inspection& inspection);
};

} // namespace clawd
