#include "core/backends/windows/rules/VirtualKeys.h"

namespace clawd::win {
namespace {

struct FixedKey {
    QString name;
    VirtualKey key;
    bool onPad = false;
};

const QList<FixedKey>& fixedKeys() {
    static const QList<FixedKey> keys = [] {
        QList<FixedKey> all{{"Enter", {0x0d}},         {"Enter", {0x0d, true}, true},
                            {"Space", {0x20}},         {"Tab", {0x09}},
                            {"Escape", {0x1b}},        {"Backspace", {0x08}},
                            {"Print", {0x2c, true}},   {"Pause", {0x13}},
                            {"Menu", {0x5d, true}},    {"CapsLock", {0x14}},
                            {"NumLock", {0x90, true}}, {"ScrollLock", {0x91}},
                            {"*", {0x6a}, true},       {"+", {0x6b}, true},
                            {"-", {0x6d}, true},       {".", {0x6e}, true},
                            {"/", {0x6f, true}, true}};
        const QList<std::pair<QString, quint16>> movements{
            {"PageUp", 0x21}, {"PageDown", 0x22}, {"End", 0x23},  {"Home", 0x24},   {"Left", 0x25},
            {"Up", 0x26},     {"Right", 0x27},    {"Down", 0x28}, {"Insert", 0x2d}, {"Delete", 0x2e}};
        for (const auto& [name, code] : movements)
            all << FixedKey{name, {code, true}} << FixedKey{name, {code}, true};
        for (int digit = 0; digit <= 9; ++digit)
            all << FixedKey{QString::number(digit), {quint16(0x60 + digit)}, true};
        for (int number = 1; number <= 24; ++number)
            all << FixedKey{'F' + QString::number(number), {quint16(0x6f + number)}};
        return all;
    }();
    return keys;
}

} // namespace

std::optional<VirtualKey> fixedKeyOf(const KeyChord& chord) {
    for (const FixedKey& fixed : fixedKeys())
        if (fixed.name == chord.key && fixed.onPad == chord.onPad)
            return fixed.key;
    return std::nullopt;
}

std::optional<KeyChord> fixedChordOf(VirtualKey key) {
    // Programs that send keys often leave the flag out.
    for (const bool isExtended : {key.isExtended, !key.isExtended})
        for (const FixedKey& fixed : fixedKeys())
            if (fixed.key == VirtualKey{key.code, isExtended})
                return KeyChord{{}, fixed.name, fixed.onPad};
    return std::nullopt;
}

QString afterDeadKey(QChar accent, const QString& character) {
    if (character == " ")
        return accent;
    const QString spacing = "`´'^~¨\"¸ˇ°˚¯˘˙˝˛΄";
    const QString combining = "\u0300\u0301\u0301\u0302\u0303\u0308\u0308\u0327\u030c\u030a\u030a\u0304\u0306"
                              "\u0307\u030b\u0328\u0301";
    const qsizetype index = spacing.indexOf(accent);
    const QString composed =
        index < 0 ? QString() : QString(character + combining[index]).normalized(QString::NormalizationForm_C);
    return composed.size() == 1 ? composed : accent + character;
}

int absoluteCoordinate(int pixel, int desktopStart, int desktopSize) {
    // The middle of the pixel, which survives Windows' rounding down.
    return int((2 * qint64(pixel - desktopStart) + 1) * 65536 / (2 * qint64(desktopSize)));
}

} // namespace clawd::win
