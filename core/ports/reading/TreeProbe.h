#pragma once

#include "core/base/Context.h"
#include "core/model/Snapshot.h"
#include "core/model/Window.h"

namespace clawd {

// What an inspector needs of accessibility beyond a snapshot. Safe to call from any thread.
class TreeProbe {
public:
    virtual ~TreeProbe() = default;

    // Calls `changed`, on another thread, whenever that process announces a change. One process is followed
    // at a time; asking for the same one again changes nothing.
    virtual Status follow(qint64 pid, std::function<void()> changed, const Context& context) = 0;
    virtual void stopFollowing() = 0;
    // In the application's own words, such as "click".
    virtual Result<QStringList> actionsOf(const Node& node, const Context& context) = 0;

    struct Trial {
        QString name;
        Status outcome;
        QString success;
    };
    // For the self-test: tries what reads and clicks can do without, on a window with that field and that
    // button, which it presses. An error has no text from the screen.
    virtual QList<Trial> tryInterfaces(const Window& /*window*/, const QString& /*field*/,
                                       const QString& /*button*/) {
        return {};
    }
};

} // namespace clawd
