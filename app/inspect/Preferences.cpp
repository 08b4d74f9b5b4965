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
    TRY(choose("assistantPictures", {"window", "screens", "text", "none"}, read.assistantPictures));
    TRY(choose("computerUse", {"desktop", "private", "runtime"}, read.computerUse));
    for (const auto& [key, port] : {std::pair("port", &read.port), std::pair("bridgePort", &read.bridgePort)}) {
        if (!isGiven(key))
            continue;
        *port = json[key].toInt(-1);
        if (*port < 0 || *port > 65535)
            return mustBe(key, "a number from 0 to 65535");
    }
    for (const auto& [key, chord] : {std::pair("freezeKey", &read.freezeKey), std::pair("askKey", &read.askKey),
                                     std::pair("talkKey", &read.talkKey)}) {
        if (isGiven(key))
            *chord = KeyChord::parse(json[key].toString()).valueOr({});
        if (chord->key.isEmpty())
            return mustBe(key, "a key chord such as ctrl+shift+F9");
    }
    for (const auto& [key, flag] :
         {std::pair("actionPictures", &read.actionPictures), std::pair("speakReplies", &read.speakReplies)}) {
        if (isGiven(key) && !json[key].isBool())
            return mustBe(key, "true or false");
        *flag = json[key].toBool(*flag);
    }
    for (const auto& [key, text] : {std::pair("transcriptionUrl", &read.transcriptionUrl),
                                    std::pair("transcriptionModel", &read.transcriptionModel)}) {
        if (isGiven(key) && !json[key].isString())
            return mustBe(key, "a string");
        *text = json[key].toString(*text);
    }
    return read;
}

Result<Preferences> Preferences::load() {
    return fromJson(parseJsonObject(readFile(dataPath("settings.json")).valueOr({}), {}).valueOr({}));
}

} // namespace clawd
