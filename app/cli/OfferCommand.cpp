#include "app/cli/Command.h"
#include "app/cli/Terminal.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "recorder/OfferedFlows.h"

namespace clawd {

Result<int> runOffer(const Invocation& invocation) {
    const SettingsFile file(dataPath("settings.json"));
    const GuideStore guides(dataPath("guides"));
    const QString app = invocation.flags.value("app").trimmed();
    const bool removes = invocation.flags.isSet("remove");
    if (invocation.words.size() > 1 || (invocation.words.isEmpty() && removes))
        return Error{ErrorCode::InvalidArgument, "Give one recording's name, in quotes if it has spaces."};
    for (const QString& name : invocation.words) {
        TRY_SET(const StoredRecording stored, guides.recording(name, app));
        if (removes)
            TRY(withdrawFlow(file, stored.key, stored.recording.name));
        else
            TRY(offerFlow(file, stored.key, stored.recording.name));
    }

    TRY_SET(const Settings settings, file.load());
    QJsonArray offers;
    QStringList lines;
    for (const OfferedFlow& offer : settings.offeredFlows) {
        if (!guides.recording(offer.recording, offer.app))
            continue;
        offers << QJsonObject{{"tool", offer.tool}, {"app", offer.app}, {"recording", offer.recording}};
        lines << QString("%1: %2 in %3").arg(offer.tool, quoted(offer.recording), oneLine(offer.app));
    }
    invocation.wantsJson()
        ? printJson(offers)
        : printLine(lines.isEmpty() ? "No recording is offered as a tool." : lines.join('\n'));
    return 0;
}

} // namespace clawd
