#include "core/backends/cdp/InputEvents.h"

namespace clawd {
namespace {

int bitsOf(Modifiers held) {
    int bits = 0;
    for (const auto& [modifier, bit] : {std::pair(Modifier::Alt, 1), std::pair(Modifier::Ctrl, 2),
                                        std::pair(Modifier::Super, 4), std::pair(Modifier::Shift, 8)})
        bits |= held.testFlag(modifier) ? bit : 0;
    return bits;
}

QJsonObject namedKey(const QString& key, const QString& code, int number) {
    return {{"key", key}, {"code", code}, {"windowsVirtualKeyCode", number}};
}

} // namespace

CdpSocket::PendingReply postMouse(const CdpPage& page, const QString& type, QPointF point,
                                  const PageMouse& mouse) {
    QJsonObject event{{"type", type}, {"x", point.x()}, {"y", point.y()}, {"modifiers", bitsOf(mouse.held)}};
    if (mouse.button) {
        event["button"] = QStringList{"left", "right", "middle"}.at(int(*mouse.button));
        event["buttons"] = type == "mouseReleased" ? 0 : 1 << int(*mouse.button);
        event["clickCount"] = mouse.clickCount;
    }
    return page.post("Input.dispatchMouseEvent", event);
}

CdpSocket::PendingReply postKey(const CdpPage& page, QJsonObject key) {
    key["type"] = key.contains("text") ? "keyDown" : "rawKeyDown";
    page.post("Input.dispatchKeyEvent", key);
    key["type"] = "keyUp";
    key.remove("text");
    key.remove("commands");
    return page.post("Input.dispatchKeyEvent", key);
}

QJsonObject keyTyping(QChar character) {
    const QChar upper = character.toUpper();
    QString code;
    if (character == ' ')
        code = "Space";
    else if (character.isLetterOrNumber())
        code = QString(character.isDigit() ? "Digit" : "Key") + upper;
    QJsonObject key = namedKey(character, code, code.isEmpty() ? 0 : upper.unicode());
    key["text"] = QString(character);
    key["modifiers"] = character.isUpper() ? bitsOf(Modifier::Shift) : 0;
    return key;
}

QJsonObject keyEventOf(const KeyChord& chord) {
    static const QHash<QString, int> numbers{{"Backspace", 8}, {"Tab", 9},       {"Enter", 13}, {"Escape", 27},
                                             {"PageUp", 33},   {"PageDown", 34}, {"End", 35},   {"Home", 36},
                                             {"Left", 37},     {"Up", 38},       {"Right", 39}, {"Down", 40},
                                             {"Insert", 45},   {"Delete", 46}};
    constexpr int beforeF1 = 111;
    QJsonObject key;
    if (chord.key == "Space" || chord.isCharacter()) {
        const QString text = chord.key == "Space"         ? " "
                             : chord.has(Modifier::Shift) ? chord.key.toUpper()
                                                          : chord.key;
        key = text.size() == 1 && text.front() <= QChar('~') ? keyTyping(text.front())
                                                             : QJsonObject{{"key", text}, {"text", text}};
    } else {
        const bool isArrow = QStringList{"Left", "Up", "Right", "Down"}.contains(chord.key);
        const QString name = isArrow ? "Arrow" + chord.key : chord.key;
        const int function = chord.key.startsWith('F') ? chord.key.sliced(1).toInt() : 0;
        key = namedKey(name, name, numbers.value(chord.key, function > 0 ? beforeF1 + function : 0));
        if (chord.key == "Enter")
            key["text"] = "\r";
    }
    if (!chord.isPlain())
        key.remove("text");
    key["modifiers"] = key["modifiers"].toInt() | bitsOf(chord.modifiers);
    return key;
}

} // namespace clawd
