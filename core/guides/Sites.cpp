#include "core/guides/Sites.h"

#include "core/model/WebAddress.h"

#include <QJsonArray>

namespace clawd {

std::optional<GuideFile> guideForSite(const GuideStore& store, const QString& site) {
    const QString host = hostOfSite(site);
    if (host.isEmpty())
        return std::nullopt;
    std::optional<GuideFile> closest;
    qsizetype longest = 0;
    for (const GuideFile& file : store.all()) {
        QStringList hints = file.guide ? file.guide->list("domainHints") : QStringList();
        if (file.key == host)
            hints << host;
        for (const QString& given : std::as_const(hints)) {
            const QString hint = given.trimmed().toLower();
            if (hint.size() > longest && (hint == site || hint == host || host.endsWith('.' + hint))) {
                closest = file;
                longest = hint.size();
            }
        }
    }
    return closest;
}

QString appOfSite(const QString& site) {
    const QString host = hostOfSite(site);
    return host.isEmpty() ? "browser" : host;
}

Result<SaveOutcome> saveUnderAppOrSite(const GuideStore& store, const QString& app,
                                       const Recording& recording) {
    const QList<RecordedWindow> places = recording.windows + QList{recording.home};
    const auto page = std::ranges::find_if(
        places, [&](const RecordedWindow& window) { return hostOfSite(window.site) == app; });
    if (page == places.end())
        return store.save(app, recording);
    if (const auto known = guideForSite(store, page->site))
        return store.save(known->key, recording);

    // A host may be longer than a key, or an IPv6 address.
    const QString key = app.left(60).replace(':', '_');
    const auto addDomainHint = [&](Guide& guide) -> Status {
        TRY_SET(
            const Guide ofSite,
            Guide::fromJson({{"app", key}, {"domainHints", QJsonArray{app}}, {"shortcuts", QJsonObject()}}));
        if (guide.json() == Guide::forApp(key).json())
            guide = ofSite;
        else
            guide.merge(ofSite);
        return {};
    };
    return store.save(key, recording, addDomainHint);
}

} // namespace clawd
