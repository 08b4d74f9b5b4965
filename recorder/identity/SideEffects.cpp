#include "recorder/identity/SideEffects.h"

#include "core/base/Text.h"
#include "core/verify/ValueMatch.h"
#include "recorder/identity/NameSimilarity.h"
#include "recorder/identity/WindowContent.h"

#include <QRegularExpression>

namespace clawd {
namespace {

using Kind = Consequence::Kind;

QString placeholderOf(const QString& parameter) {
    return '{' + parameter + '}';
}

QStringList valuesOf(const QStringList& placeholders, const ParameterValues& values) {
    QStringList found;
    for (const auto& [name, value] : values.asKeyValueRange())
        if (placeholders.contains(placeholderOf(name)) && !wordsOf(value).isEmpty())
            found << value;
    return found;
}

QStringList fieldsOf(const ShownContent& content) {
    QStringList fields = textsNotIn(content.values, content.items);
    fields.removeAll(QString());
    return fields;
}

bool isInField(const QString& value, const ShownContent& content) {
    return std::ranges::any_of(fieldsOf(content),
                               [&](const QString& held) { return keepsContent(value, held); });
}

// A list may give a file by its name alone.
qsizetype countItemsWith(const QString& value, const ShownContent& content) {
    static const QRegularExpression number(R"(\A[-+]?[\d.,]+\z)");
    static const QRegularExpression numberInText(R"((?:(?<![\w])[-−])?\d+(?:[.,]\d+)*)");
    const auto holdsValue = [&](const QString& item) {
        if (keepsContent(value, item))
            return true;
        if (!value.contains(number))
            return hasWords(item, value.section('/', -1, -1, QString::SectionSkipEmpty));
        for (const QRegularExpressionMatch& match : numberInText.globalMatch(item))
            if (keepsContent(value, match.captured()))
                return true;
        return false;
    };
    return std::ranges::count_if(content.items, holdsValue);
}

// A search does not add the item, but removes the others.
bool isNewlyListed(const QString& value, const ShownContent& before, const ShownContent& now) {
    const qsizetype earlier = countItemsWith(value, before);
    const qsizetype later = countItemsWith(value, now);
    return later > earlier || (later == earlier && later > 0 && now.items.size() < before.items.size());
}

QString firstThatReadsAs(const QStringList& recorded, const QStringList& shown, const ParameterValues& values) {
    for (const QString& text : shown)
        for (const QString& one : recorded)
            if (readsAs(one, text, values))
                return text;
    return {};
}

} // namespace

QStringList messagesOnlyIn(const ShownContent& one, const ShownContent& other, const ParameterValues& typed) {
    QStringList messages;
    for (const QString& text : textsNotIn(one.messages, other.messages)) {
        const auto isSameLabel = [&](const QString& old) { return isSameButForNumbers(old, text); };
        if (messages.size() < mostRecordedTexts && text.size() <= longestRecordedText &&
            std::ranges::none_of(other.messages, isSameLabel))
            messages << withPlaceholders(text, typed);
    }
    return messages;
}

QString firstNotShown(const QStringList& recorded, const QStringList& shown, const ParameterValues& values) {
    for (const QString& text : recorded)
        if (firstThatReadsAs({text}, shown, values).isEmpty())
            return text;
    return {};
}

SideEffects sideEffectsBetween(const Step& step, const ShownContent& before, const ShownContent& after,
                               const ParameterValues& typed) {
    SideEffects effects;
    const Kind main = step.expect.kind;
    if (before.view.isEmpty() || before.view != after.view)
        return effects;
    if (step.setsValue()) {
        effects.appeared = messagesOnlyIn(after, before, typed);
        effects.isQuiet = effects.appeared.isEmpty();
    }
    if (!step.isCommand())
        return effects;
    for (const auto& [name, value] : typed.asKeyValueRange())
        if (!value.isEmpty() && main != Kind::Closes && isInField(value, before) && isInField(value, after))
            effects.kept << placeholderOf(name);
    if (main == Kind::Opens || main == Kind::Menu || main == Kind::Clipboard)
        return effects;

    // A status bar describes the tool or the menu item under the pointer.
    const bool hasHint =
        step.target && (step.target->inMenu || !step.target->ancestors.filter("ToolBar").isEmpty());
    effects.keepsStatus =
        !hasHint && std::ranges::equal(statusTextsOf(before), statusTextsOf(after), isSameButForNumbers);
    if (main != Kind::Shows) {
        effects.appeared = messagesOnlyIn(after, before, typed);
        effects.isQuiet = effects.appeared.isEmpty() && (main == Kind::Closes || main == Kind::Title);
    }
    const QString newItems = withPlaceholders(textsNotIn(after.items, before.items).join('\n'), typed);
    for (const auto& [name, value] : typed.asKeyValueRange())
        if (newItems.contains(placeholderOf(name)) && isNewlyListed(value, before, after))
            effects.listed << placeholderOf(name);
    // Enter in a search or an address may only scroll a list, and need not do so next time.
    const bool mayOnlyScroll = step.pressedKey().key == "Enter" && main != Kind::Closes;
    effects.changesList = effects.listed.isEmpty() && !mayOnlyScroll && before.items != after.items;
    if (main != Kind::None || effects.isEvidence())
        return effects;
    effects.gone = messagesOnlyIn(before, after, typed);
    if (effects.gone.isEmpty())
        effects.disabled = textsNotIn(after.disabled, before.disabled).value(0);
    effects.changesField = !effects.isEvidence() && fieldsOf(before) != fieldsOf(after);
    return effects;
}

SideEffectCheck checkSideEffects(const SideEffects& expected, const ShownContent& before,
                                 const ShownContent& now, const ParameterValues& values) {
    QStringList seen;
    if (!expected.appeared.isEmpty()) {
        const QString text = firstThatReadsAs(expected.appeared, textsNotIn(now.texts, before.texts), values);
        const QString missing =
            text.isEmpty() ? expected.appeared.first() : firstNotShown(expected.appeared, now.texts, values);
        if (!missing.isEmpty())
            return {false, QString("%1 did not appear").arg(quoted(missing))};
        seen << QString("%1 appeared").arg(quoted(text));
    }
    if (!expected.gone.isEmpty()) {
        const QString text = firstThatReadsAs(expected.gone, textsNotIn(before.texts, now.texts), values);
        if (text.isEmpty())
            return {false, QString("%1 did not go away").arg(quoted(expected.gone.first()))};
        seen << QString("%1 went away").arg(quoted(text));
    }
    if (const QString value = unlistedValue(expected, before, now, values); !value.isEmpty())
        return {false, QString("%1 did not appear in a list").arg(quoted(value))};
    for (const QString& value : valuesOf(expected.listed, values))
        seen << QString("%1 appeared in a list").arg(quoted(value));
    if (!expected.disabled.isEmpty()) {
        if (!textsNotIn(now.disabled, before.disabled).contains(expected.disabled))
            return {false, QString("%1 did not become disabled").arg(expected.disabled)};
        seen << QString("%1 became disabled").arg(expected.disabled);
    }
    if (expected.changesList && before.items == now.items)
        return {false, "no list changed"};
    if (expected.changesField && fieldsOf(before) == fieldsOf(now))
        return {false, "no field changed"};
    if (expected.changesList || expected.changesField)
        seen << (expected.changesList ? "a list changed" : "a field changed");
    return {true, seen.join("; ")};
}

QString unlistedValue(const SideEffects& expected, const ShownContent& before, const ShownContent& now,
                      const ParameterValues& values) {
    for (const QString& value : valuesOf(expected.listed, values))
        if (!isNewlyListed(value, before, now))
            return value;
    return {};
}

QStringList valuesToKeep(const SideEffects& expected, const ParameterValues& values) {
    return valuesOf(expected.kept, values);
}

QString lostValue(const SideEffects& expected, const ShownContent& before, const ShownContent& now,
                  const ParameterValues& values) {
    for (const QString& value : valuesToKeep(expected, values))
        if (isInField(value, before) && !isInField(value, now))
            return value;
    return {};
}

} // namespace clawd
