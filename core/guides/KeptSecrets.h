#pragma once

#include "core/base/BackgroundJob.h"
#include "core/base/Files.h"
#include "core/guides/GuideStore.h"
#include "core/ports/reading/SecretStore.h"

namespace clawd {

// The keyring as recordings use it: a secret is removed once no stored recording has its key.
//
// A keyring cannot be listed, so an index file names every key that may be in it. The index also lets a later
// run catch up on a guide that was edited by hand, or changed while the keyring was locked.
class KeptSecrets : public SecretStore {
public:
    // Becomes the store's change listener.
    KeptSecrets(GuideStore& guides, SecretStore& keyring, QString indexPath = dataPath("kept-secrets.json"));
    ~KeptSecrets() override;

    // The keys are those of Recording::secretKey.
    Result<QString> read(const QString& key, const Context& context) override;
    Status write(const QString& key, const QString& secret, const Context& context) override;
    Status remove(const QString& key, const Context& context) override;

    // Uses the keyring only if there is something to remove. After a failure, the next call tries again.
    Status removeUnused(const Context& context);
    // Does that on a thread of its own: now, and after each change. Call it before other threads use the store.
    void removeUnusedInBackground();

private:
    void guideChanged(const std::optional<GuideFile>& former);
    Status changeIndex(const std::function<void(QJsonObject&)>& change) const;

    GuideStore& m_guides;
    SecretStore& m_keyring;
    const QString m_indexPath;
    std::optional<BackgroundJob> m_removal;
};

} // namespace clawd
