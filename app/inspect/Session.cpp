#include "app/inspect/Session.h"

#include "core/base/Mailbox.h"

namespace clawd {

Session::Session(Desk hostDesk) : desk(std::move(hostDesk)) {
    // Of the calls before the window opened, only the log's facts are known.
    for (const QJsonObject& entry : desk.log.recent())
        if (entry.contains("tool"))
            activity.take({.facts = entry});
    desk.feed.listen([this, mailbox = Mailbox(&activity)](const CallRecord& record) {
        mailbox.post([this, record] {
            activity.take(record);
            if (record.acts && !record.reply)
                actionBegan();
            activityChanged();
        });
    });
    host.changed.add(&activity, [this] {
        if (host.facts().consent)
            return;
        activity.forgetContent();
        editor.forgetResults();
        talk.cancel();
        conversation.clear();
    });
    library.changed.add(&editor, [this] { editor.reload(false); });
}

Session::~Session() {
    desk.feed.listen({});
}

} // namespace clawd
