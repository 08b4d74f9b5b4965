#include "app/inspect/Session.h"

#include "core/base/Mailbox.h"

namespace clawd {

Session::Session(UiServices hostUiServices) : uiServices(std::move(hostUiServices)) {
    // Of the calls before the window opened, only the log's facts are known.
    for (const QJsonObject& entry : uiServices.log.recent())
        if (entry.contains("tool"))
            activity.take({.facts = entry});
    uiServices.feed.listen([this, mailbox = Mailbox(&activity)](const CallRecord& record) {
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
    library.renamed.add(&editor, [this](const QString& guide, const QString& from, const QString& to) {
        history.renameJob(guide, from, to);
        if (editor.guide() == guide && editor.recording().name == from)
            editor.open(guide, to);
    });
}

Session::~Session() {
    uiServices.feed.listen({});
}

} // namespace clawd
