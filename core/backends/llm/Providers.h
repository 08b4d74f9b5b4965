#pragma once

#include <QStringList>

namespace clawd {

struct Provider {
    QString name;
    QString baseUrl;
    QStringList variables; // Each stands before _API_KEY and _BASE_URL. A local provider has none.
    // Names go stale, so a default is the highest version among the provider's models that match.
    QString textModels;
    QString visionModels;
    QStringList keyPrefixes; // Only those that no other provider uses.
    QStringList aliases;
};

const QList<Provider>& providers();
// By name or alias, in any letter case. Null if it is none of ours.
const Provider* providerNamed(const QString& name);
const Provider* providerOfKey(const QString& key);

// Empty if none fits.
QString defaultModel(const QString& provider, QStringList models, bool needsVision);

} // namespace clawd
