#include "recorder/capture/ComposedText.h"

namespace clawd {
namespace {

// The field that a run of keys went to, as it was before them and at their end.
struct TypedField {
    QString handle;
    QString keptText; // What it held before, unless that was all selected.
    QString gained;
};

bool isReadWhole(const Node* field) {
    return field && field->takesText() && !field->holdsSecret() && field->value &&
           field->length <= field->value->size();
}

// What lies between the start and the end that the two texts share.
QString insertionBetween(const QString& before, const QString& after) {
    const std::u32string old = before.toStdU32String();
    const std::u32string now = after.toStdU32String();
    const auto [oldStart, start] = std::ranges::mismatch(old, now);
    const auto ends = std::mismatch(old.rbegin(), std::make_reverse_iterator(oldStart), now.rbegin(),
                                    std::make_reverse_iterator(start));
    return QString::fromStdU32String({start, ends.second.base()});
}

std::optional<TypedField> typedField(const Gesture& typing, const Gesture& next, const TreeSamples& samples) {
    if (typing.kind != Gesture::Kind::Typing || typing.effect)
        return std::nullopt;
    const GestureContext context{.gesture = typing, .next = next, .treeSamples = samples};
    const TreeSample* last = context.during().value(0);
    // An earlier sample may still have the focus in the field before.
    const Node* field = last && last->began >= typing.began ? last->view.tree.focused() : nullptr;
    const Node* old =
        field && context.before() ? context.before()->view.tree.withHandle(field->handle) : nullptr;
    if (!isReadWhole(field) || !isReadWhole(old))
        return std::nullopt;
    const bool wasReplaced = old->selectedLength == old->length && field->selectedLength == 0;
    const QString kept = wasReplaced ? QString() : *old->value;
    return TypedField{field->handle, kept, insertionBetween(kept, *field->value)};
}

bool isComposedFrom(const QString& keys, const QString& text) {
    // An application that completes or reformats a text keeps what was typed, or stays within ASCII.
    const auto isForeign = [&](char32_t letter) {
        return letter > 0x7f && QChar::isLetter(letter) &&
               !keys.contains(QString::fromUcs4(&letter, 1), Qt::CaseInsensitive);
    };
    return !text.contains(keys, Qt::CaseInsensitive) && std::ranges::any_of(text.toUcs4(), isForeign);
}

// The text with what the input method handed over when the next gesture came; none if the field never grew.
std::optional<QString> textAfterCommit(const TypedField& field, const Gesture& next,
                                       const TreeSamples& samples) {
    // What a paste adds cannot be told from it.
    if (next.chord.includes({Modifier::Ctrl, "v"}) || next.chord.key == "Insert")
        return std::nullopt;
    for (const auto& sample : samples) {
        const Node* node = sample->view.tree.withHandle(field.handle);
        if (sample->ended <= next.began || !isReadWhole(node))
            continue;
        const QString gained = insertionBetween(field.keptText, *node->value);
        if (gained.size() > field.gained.size() && gained.startsWith(field.gained))
            // Enter and Tab are steps of their own.
            return field.gained + gained.sliced(field.gained.size()).section('\n', 0, 0).section('\t', 0, 0);
        if (sample->began >= next.began + commitDelay)
            break;
    }
    return std::nullopt;
}

} // namespace

bool mayBeComposing(const Gesture& typing, const Gesture& next, const TreeSamples& samples) {
    const auto field = typedField(typing, next, samples);
    return field && !field->gained.contains(typing.text, Qt::CaseInsensitive);
}

std::optional<ComposedText> composedTextOf(const Gesture& typing, const Gesture& next,
                                           const TreeSamples& samples) {
    const auto field = typedField(typing, next, samples);
    if (!field || typing.text.isEmpty())
        return std::nullopt;
    const std::optional<QString> committed = textAfterCommit(*field, next, samples);
    const QString text = committed.value_or(field->gained);
    if (!isComposedFrom(typing.text, text))
        return std::nullopt;
    // A space, a digit or a punctuation mark ends a syllable by itself.
    return ComposedText{text, !committed && typing.text.back().isLetter()};
}

} // namespace clawd
