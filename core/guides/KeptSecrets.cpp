#include "core/guides/KeptSecrets.h"

#include "core/base/FileLock.h"
#include "core/guides/FlowLoader.h"

#include <QJsonArray>

namespace clawd {
namespace {

// Another process holds the index's lock only while it reads the guides.
constexpr Millis indexLockTimeout = 5s;

// Maps the key of each secret parameter to the key of its guide, as the index does.
void addSecretKeys(QJsonObject& keys, const QList<GuideFile>& files, const GuideStore& guides) {
    for (const GuideFile& file : files) {
        if (!file.guide)
            continue;
        const QJsonValue recordings = file.guide->json()["recordings"];
        // The JSON is asked first, because parsing a long recording is slow and most have no secret.
        for (const QString& name : file.guide->recordingNames()) {
            QStringList secrets;
            for (const QJsonValue parameter : recordings[name]["parameters"].toArray())
                if (parameter["secret"].toBool() || parameter["type"] == "secret")
                    secrets << parameter["name"].toVariant().toString();
            if (secrets.isEmpty())
                continue;
            const Recording own = file.guide->recording(name).valueOr({});
            const Recording recording = FlowLoader(guides).load(own, file.key).valueOr(own);
            for (const QString& secret : secrets)
                keys[recording.secretKey(secret)] = file.key;
        }
    }
}

// The secrets of a guide that cannot be read count as used: its typing error may be mended in a minute.
QStringList unusedKeys(const QJsonObject& index, const QList<GuideFile>& files, const GuideStore& guides) {
    QJsonObject used;
    addSecretKeys(used, files, guides);
    QStringList brokenGuides;
    for (const GuideFile& file : files)
        if (!file.guide)
            brokenGuides << file.key;
    QStringList unused;
    for (const QString& key : index.keys())
        if (!used.contains(key) && !brokenGuides.contains(index[key].toString()))
            unused << key;
    return unused;
}

} // namespace

KeptSecrets::KeptSecrets(GuideStore& guides, SecretStore& keyring, QString indexPath)
    : m_guides(guides), m_keyring(keyring), m_indexPath(std::move(indexPath)) {
    guides.setChangeListener(std::bind_front(&KeptSecrets::guideChanged, this));
}

KeptSecrets::~KeptSecrets() {
    m_guides.setChangeListener({});
}

Result<QString> KeptSecrets::read(const QString& key, const Context& context) {
    return m_keyring.read(key, context);
}

Status KeptSecrets::write(const QString& key, const QString& secret, const Context& context) {
    TRY(changeIndex([&](QJsonObject& index) {
        // The recording may be an edit that is not stored, and so have no guide.
        index[key] = QString();
        addSecretKeys(index, m_guides.all(), m_guides);
    }));
    return m_keyring.write(key, secret, context);
}

Status KeptSecrets::remove(const QString& key, const Context& context) {
    TRY(m_keyring.remove(key, context));
    return changeIndex([&](QJsonObject& index) { index.remove(key); });
}

Status KeptSecrets::removeUnused(const Context& context) {
    QStringList unused;
    TRY(changeIndex([&](QJsonObject& index) {
        const QList<GuideFile> files = m_guides.all();
        unused = unusedKeys(index, files, m_guides);
        // Secrets that were kept before there was an index are listed here.
        addSecretKeys(index, files, m_guides);
    }));
    for (const QString& key : std::as_const(unused))
        TRY(remove(key, context));
    return {};
}

void KeptSecrets::removeUnusedInBackground() {
    // Failing is normal on a desktop without a keyring, where no secret can have been kept.
    m_removal.emplace([this](const Context& context) { (void)removeUnused(context); });
    m_removal->request();
}

void KeptSecrets::guideChanged(const std::optional<GuideFile>& former) {
    if (former)
        if (const Status listed =
                changeIndex([&](QJsonObject& index) { addSecretKeys(index, {*former}, m_guides); });
            !listed)
            qWarning("%s", qPrintable(listed.error().sentence()));
    if (m_removal)
        m_removal->request();
}

Status KeptSecrets::changeIndex(const std::function<void(QJsonObject&)>& change) const {
    TRY_SET(const auto lock, FileLock::take(m_indexPath + ".lock", indexLockTimeout));
    const QJsonObject before = parseJsonObject(readFile(m_indexPath).valueOr({}), m_indexPath).valueOr({});
    QJsonObject index = before;
    change(index);
    if (index == before)
        return {};
    return writePrivateFile(m_indexPath, compactJson(index));
}

} // namespace clawd
