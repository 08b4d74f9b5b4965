#include "core/guides/GuideStore.h"

#include "core/base/FileLock.h"
#include "core/base/Files.h"
#include "core/base/Text.h"

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

namespace clawd {
namespace {

const QString builtInFolder = ":/guides";
// Another process holds the folder's lock for one write only.
constexpr Millis lockTimeout = 5s;
// Two saves may fall within one tick of the file system's clock, so a file this new is not taken from the
// cache.
constexpr Millis fileTimeResolution = 50ms;

Result<Guide> readGuide(const QString& path) {
    if (QFileInfo(path).size() > GuideStore::largestFile)
        return Error{ErrorCode::InvalidArgument,
                     QString("%1 is larger than %2 MiB.").arg(path).arg(GuideStore::largestFile >> 20)};
    TRY_SET(const QByteArray content, readFile(path));
    TRY_SET(const QJsonObject json, parseJsonObject(content, path));
    auto guide = Guide::fromJson(json);
    if (!guide)
        return Error{guide.error().code, QString("Cannot use %1: %2").arg(path, guide.error().message)};
    return guide;
}

QString assetsOf(const QString& guidePath) {
    return guidePath.left(guidePath.lastIndexOf('.')) + ".assets/";
}

GuideStore::Images imagesBeside(const QString& guidePath, const QStringList& names) {
    GuideStore::Images images;
    for (const QString& name : names)
        if (const auto png = readFile(assetsOf(guidePath) + name))
            images[name] = *png;
    return images;
}

QStringList imageNamesOf(const Guide& guide) {
    QStringList names;
    for (const QString& name : guide.recordingNames())
        names += guide.recording(name).valueOr({}).imagesInUse();
    return names;
}

Result<QString> keyFor(const QString& app) {
    static const QRegularExpression plain(R"(\A[\p{L}\p{N}_][\p{L}\p{N}\p{M} _.+()@&'-]{0,59}\z)");
    if (!plain.match(app.trimmed()).hasMatch())
        return Error{ErrorCode::InvalidArgument, QString("%1 cannot name a guide.").arg(quoted(app, 80)),
                     "Use up to 60 letters, digits, spaces, dots and hyphens, with no folder."};
    return app.trimmed().toLower();
}

} // namespace

QString GuideFile::summary() const {
    if (!guide)
        return oneLine(key + ": unusable. " + guide.error().message);
    QStringList parts{quoted(guide->title()) + (builtIn ? " (built in)" : ""),
                      QString("%1 shortcuts").arg(guide->shortcuts().size())};
    QStringList names = guide->recordingNames();
    for (QString& name : names)
        name = quoted(name);
    if (!names.isEmpty())
        parts << "recordings: " + names.join(", ");
    return oneLine(key) + ": " + parts.join(", ");
}

QString GuideStore::appOf(const QString& process, const QString& appClass) {
    // One interpreter or office suite runs many applications.
    return (appClass.isEmpty() || appClass.contains(process, Qt::CaseInsensitive) ? process : appClass)
        .toLower();
}

Status GuideStore::checkRecordingName(const QString& name) {
    static const QRegularExpression forbidden(R"([/\\\p{Cc}])");
    if (name.trimmed().isEmpty() || name.size() > Recording::longestName || name.contains(forbidden))
        return Error{ErrorCode::InvalidArgument,
                     "A recording's name is one line of up to 100 characters, without slashes."};
    return {};
}

QList<GuideFile> GuideStore::all() const {
    const std::scoped_lock lock(m_mutex);
    const auto cache = std::exchange(m_cache, {});
    QList<GuideFile> files;
    QSet<QString> ownKeys;
    for (const QString& folder : {m_folder, builtInFolder}) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
            const QString path = file.filePath();
            const QString key = file.completeBaseName();
            if (folder == builtInFolder && ownKeys.contains(key))
                continue;
            ownKeys << key.toLower();
            const QDateTime changed = file.metadataChangeTime();
            const bool isFresh = changed.isValid() &&
                                 changed.msecsTo(QDateTime::currentDateTimeUtc()) < fileTimeResolution.count();
            const QString stamp =
                isFresh ? QString() : QString("%1 %2").arg(changed.toMSecsSinceEpoch()).arg(file.size());
            const auto cached = cache.find(path);
            if (cached != cache.end() && !isFresh && cached->second.first == stamp)
                files << cached->second.second;
            else
                files << GuideFile{key, path, folder == builtInFolder, readGuide(path)};
            m_cache.emplace(path, std::pair(stamp, files.last()));
        }
    }
    return files;
}

std::optional<GuideFile> GuideStore::lookUp(const QString& app) const {
    const QList<GuideFile> files = all();
    const QString wanted = app.trimmed();
    for (const GuideFile& file : files)
        if (file.key.compare(wanted, Qt::CaseInsensitive) == 0)
            return file;
    for (const char* field : {"processNames", "domainHints", "app", "name"})
        for (const GuideFile& file : files)
            if (file.guide && file.guide->list(field).contains(wanted, Qt::CaseInsensitive))
                return file;
    return std::nullopt;
}

Result<GuideFile> GuideStore::find(const QString& app) const {
    if (const auto file = lookUp(app)) {
        TRY(file->guide);
        return *file;
    }
    QStringList keys;
    for (const GuideFile& file : all())
        keys << file.key;
    return Error{ErrorCode::NotFound, QString("There is no guide for %1.").arg(quoted(app)),
                 QString("Nearest: %1.").arg(oneLine(nearest(app, keys, 5).join(", ")))};
}

Result<GuideFile> GuideStore::find(const Window& window) const {
    const QString app = appOf(window.process, window.appClass);
    return find(lookUp(app) ? app : window.process);
}

Result<StoredRecording> GuideStore::recording(const QString& name, const QString& app) const {
    QList<GuideFile> files = all();
    if (!app.isEmpty()) {
        TRY_SET(const GuideFile file, find(app));
        files = {file};
    }
    QStringList known;
    QStringList problems;
    QStringList guideKeys;
    std::optional<StoredRecording> found;
    bool isOwn = false;
    for (const GuideFile& file : std::as_const(files)) {
        if (file.builtIn && isOwn)
            break;
        if (!file.guide) {
            problems << file.guide.error().message;
            continue;
        }
        known += file.guide->recordingNames();
        if (auto one = file.guide->recording(name)) {
            one->images = imagesBeside(file.path, one->imagesInUse());
            found = {file.key, *one};
            guideKeys << file.key;
            isOwn = !file.builtIn;
        }
    }
    if (guideKeys.size() > 1)
        return Error{ErrorCode::Ambiguous,
                     QString("Several guides have a recording %1: %2.").arg(quoted(name), guideKeys.join(", ")),
                     "Name the app."};
    if (found)
        return *found;
    if (!known.isEmpty())
        problems.prepend(QString("Nearest: %1.").arg(oneLine(nearest(name, known, 5).join(", "))));
    return Error{ErrorCode::NotFound, QString("There is no recording %1.").arg(quoted(name)),
                 problems.join(' ')};
}

Result<QString> GuideStore::update(const QString& app, const Change& change, const Images& images) const {
    TRY_SET(const auto lock, FileLock::take(m_folder + "/.lock", lockTimeout));
    const auto file = lookUp(app);
    TRY_SET(QString key, file ? file->key : keyFor(app));
    TRY_SET(Guide guide, file ? file->guide : Guide::forApp(app.trimmed()));
    TRY(change(guide));

    const QString path = file && !file->builtIn ? file->path : QString("%1/%2.json").arg(m_folder, key);
    QJsonObject json = guide.json();
    json["formatVersion"] = guide.formatVersion();
    TRY(Guide::fromJson(json));
    const QByteArray content = QJsonDocument(json).toJson();
    if (content.size() > largestFile)
        return Error{ErrorCode::InvalidArgument,
                     QString("The guide would be larger than %1 MiB.").arg(largestFile >> 20)};

    // In this order, a crash at any point leaves a guide with all its images.
    const QStringList names = imageNamesOf(guide);
    const QSet<QString> used(names.begin(), names.end());
    QDir assets(assetsOf(path));
    for (const QString& name : used)
        if (images.contains(name) && !assets.exists(name))
            TRY(writePrivateFile(assets.filePath(name), images[name]));
    TRY(writePrivateFile(path, content));
    for (const QString& name : assets.entryList(QDir::Files))
        if (isImageName(name) && !used.contains(name))
            assets.remove(name);
    if (m_changeListener)
        m_changeListener(file);
    return key;
}

Result<SaveOutcome> GuideStore::save(const QString& app, const Recording& recording,
                                     const Change& prepare) const {
    TRY(checkRecordingName(recording.name));
    SaveOutcome outcome;
    const auto add = [&](Guide& guide) -> Status {
        if (prepare)
            TRY(prepare(guide));
        outcome.earlierName = guide.addRecording(recording);
        return {};
    };
    TRY_SET(outcome.key, update(app, add, recording.images));
    return outcome;
}

Result<QString> GuideStore::install(const QString& path) const {
    TRY_SET(const Guide read, readGuide(path));
    QJsonObject json = read.json();
    Images images = imagesBeside(path, imageNamesOf(read));
    const QJsonObject bundled = json.take("assets").toObject();
    for (const QString& name : bundled.keys())
        images[name] = QByteArray::fromBase64(bundled[name].toString().toLatin1());
    TRY_SET(const Guide incoming, Guide::fromJson(json));

    // The oldest guide format has a display name under "app".
    const QString given = json["app"].toString().trimmed();
    const QString app = given == given.toLower() ? given : incoming.list("processNames").value(0, given);
    const auto add = [&](Guide& guide) {
        if (lookUp(app))
            guide.merge(incoming);
        else
            guide = incoming;
        return Status();
    };
    return update(app, add, images);
}

Status GuideStore::exportTo(const QString& app, const QString& path) const {
    TRY_SET(const GuideFile file, find(app));
    QJsonObject json = file.guide->json();
    QJsonObject bundled;
    const Images images = imagesBeside(file.path, imageNamesOf(*file.guide));
    for (const QString& name : images.keys())
        bundled[name] = QString::fromLatin1(images[name].toBase64());
    if (!bundled.isEmpty())
        json["assets"] = bundled;
    return writeFile(path, QJsonDocument(json).toJson());
}

Status GuideStore::remove(const QString& app) const {
    const auto file = lookUp(app);
    if (!file)
        return find(app).error();
    if (file->builtIn)
        return Error{ErrorCode::InvalidArgument, QString("The guide %1 is built in.").arg(file->key)};
    if (QFile guide(file->path); !guide.remove())
        return Error{ErrorCode::Unsupported,
                     QString("Cannot remove %1: %2.").arg(file->path, guide.errorString())};
    QDir(assetsOf(file->path)).removeRecursively();
    if (m_changeListener)
        m_changeListener(file);
    return {};
}

} // namespace clawd
