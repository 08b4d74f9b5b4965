#include "core/base/Text.h"
#include "core/model/KeyChord.h"
#include "core/model/Tags.h"
#include "tests/fuzz/Checks.h"

namespace clawd::fuzz {

void checkChord(const QByteArray& input) {
    const auto chord = KeyChord::parse(QString::fromUtf8(input));
    if (!chord) {
        const QString said = chord.error().sentence();
        return insist(said == oneLine(said) && said.size() < 2000, "An error is one short line");
    }
    insist(chord->key.isEmpty() ? bool(chord->modifiers)
                                : chord->isCharacter() || KeyChord::namedKeys().contains(chord->key),
           "A chord has a known key, or modifiers alone");
    const auto again = KeyChord::parse(chord->text());
    insist(again && *again == *chord, "A chord's text parses to that chord");
}

void checkTags(const QByteArray& input) {
    const QString reply = QString::fromUtf8(input);
    const TaggedReply whole = parseTaggedReply(reply);
    insist(reply.trimmed().startsWith(whole.text), "The text is the start of the reply");
    whole.textToType();

    // Every cut of a long reply would take quadratic time.
    QString settled;
    for (qsizetype length = 0; length <= reply.size(); length += 1 + reply.size() / 200) {
        const QString next = settledText(reply.first(length));
        insist(next.startsWith(settled), "Settled text only grows");
        settled = next;
    }
    insist(whole.text.startsWith(settled), "Settled text is part of the final text");

    const ScreenRect screen{-1920, 0, 3840, 2160};
    if (const auto mark = whole.tag ? markOf(*whole.tag, {SentPicture::of(screen)}) : std::nullopt) {
        for (const ScreenPoint point : mark->points)
            insist(screen.contains(point), "A mark's points are on the screen");
        insist(mark->box.isEmpty() || mark->box.intersected(screen) == mark->box, "A box is on the screen");
    }
}

} // namespace clawd::fuzz
