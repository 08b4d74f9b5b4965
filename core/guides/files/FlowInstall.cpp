#include "core/guides/files/FlowInstall.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/guides/FlowCheck.h"
#include "core/guides/FlowLoader.h"
#include "core/guides/Sites.h"
#include "core/guides/files/FlowFile.h"

#include <QFileInfo>

namespace clawd {
namespace {

bool holdsFlow(const QString& path) {
    if (!path.endsWith(".json", Qt::CaseInsensitive))
        return hasFlowSuffix(path);
    return QFileInfo(path).size() <= GuideStore::largestFile &&
           parseJsonObject(readFile(path).valueOr({}), path).valueOr({}).contains("steps");
}

} // namespace

Result<QString> installGuideOrFlow(const GuideStore& store, const QString& path) {
    if (!holdsFlow(path))
        return store.install(path);
    TRY_SET(const Recording read, readFlowFile(path));
    for (const ListedStep& listed : read.allSteps())
        if (const auto* call = listed.step->as<action::Call>(); call && hasFlowSuffix(call->flow))
            return Error{ErrorCode::InvalidArgument,
                         prefixFor(read, *listed.step) + "a flow in a guide cannot call a file.",
                         "Install that flow too, and call it by its name."};
    TRY_SET(const Recording flow, FlowLoader(store).load(read, {}));
    const QString app = flow.home.site.isEmpty() ? flow.home.process : appOfSite(flow.home.site);
    if (app.isEmpty())
        return Error{ErrorCode::InvalidArgument,
                     QString("%1 has no \"app\" or \"site\", so it belongs in no guide.").arg(oneLine(path)),
                     "Add one of them to the file."};
    if (const auto same = store.recording(flow.name, app); same && same->recording.toJson() == flow.toJson())
        return same->key;
    TRY_SET(const SaveOutcome saved, saveUnderAppOrSite(store, app, flow));
    return saved.key;
}

} // namespace clawd
