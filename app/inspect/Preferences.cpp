#include "app/inspect/Preferences.h"

#include "core/base/Files.h"

namespace clawd {

Result<Preferences> Preferences::fromJson(const QJsonObject& json) {
    const auto mustBe = [](const QString& key, const QString& expected) {
        return Error{ErrorCode::InvalidArgument,
                     QString("In settings.json, \"%1\" must be %2.").arg(key, expected)};
    };
    const auto isGiven = [&](const QString& key) { return !json[key].isUndefined() && !json[key].isNull(); };
    const auto choose = [&](const QString& key, const QStringList& choices, QString& chosen) -> Status {
        if (isGiven(key) && !choices.contains(json[key].toString()))
            return mustBe(key, "one of " + choices.join(", "));
        chosen = json[key].toString(chosen);
        return {};
    };
    Preferences read;
    TRY(choose("approvals", {"tasks", "api", "dialog"}, read.approvals));
    TRY(choose("language", {"en", "de", "zh_CN"}, read.language));
    TRY(choose("theme", {"system", "light", "dark"}, read.theme));
    TRY(choose("bridgeOrigin", {"top-left", "bottom-left"}, read.bridgeOrigin));
    for (const auto& [key, port] : {std::pair("port", &read.port), std::pair("bridgePort", &read.bridgePort)}) {
        if (!isGiven(key))
            continue;
        *port = json[key].toInt(-1);
        if (*port < 0 || *port > 65535)
            return mustBe(key, "a number from 0 to 65535");
    }
    if (isGiven("freezeKey")) {
        read.freezeKey = KeyChord::parse(json["freezeKey"].toString()).valueOr({});
        if (read.freezeKey.key.isEmpty())
            return mustBe("freezeKey", "a key chord such as ctrl+shift+F9");
    }
    if (isGiven("actionPictures") && !json["actionPictures"].isBool())
        return mustBe("actionPictures", "true or false");
    read.actionPictures = json["actionPictures"].toBool(true);
    return read;
}

Result<Preferences> Preferences::load() {
    return fromJson(parseJsonObject(readFile(dataPath("settings.json")).valueOr({}), {}).valueOr({}));
}

} // namespace clawd
