#include "core/base/Text.h"
#include "core/tools/controls/Controls.h"
#include "core/verify/ValueMatch.h"

#include <QDate>
#include <QRegularExpression>

namespace clawd {
namespace {

// Empty if the part's name does not say what it holds.
QString partOf(QDate date, const QString& name) {
    static const QList<std::pair<QString, QStringList>> formats{
        {"yyyy", {"year", "jahr", "année", "año", "ano", "anno", "jaar", "rok", "år", "год", "年"}},
        {"MM", {"month", "monat", "mois", "mes", "mês", "mese", "maand", "miesiąc", "månad", "месяц", "月"}},
        {"dd", {"day", "tag", "jour", "día", "dia", "giorno", "dag", "dzień", "день", "日"}}};
    for (const auto& [format, words] : formats)
        if (words.contains(wordsOf(name).value(0)))
            return date.toString(format);
    return {};
}

} // namespace

Result<Report> setDate(ElementActions& actions, const LocatedElement& field, const QString& date) {
    TRY_SET(const LocatedElement shown, actions.scrolledIntoView(field));
    QList<const Node*> parts = shown.view.tree.descendantsOf(*shown.node());
    parts.removeIf([](const Node* part) { return part->role != Role::Spinner; });
    QStringList numbers = wordsOf(date);
    if (const QDate iso = QDate::fromString(date.trimmed(), Qt::ISODate); iso.isValid()) {
        numbers.clear();
        for (const Node* part : std::as_const(parts))
            numbers << partOf(iso, part->name);
    }
    if (numbers.size() != parts.size() || numbers.contains(QString()))
        return Error{
            ErrorCode::InvalidArgument,
            QString("%1 does not fit the parts of %2.").arg(quoted(date), shown.node()->label()),
            QString("Give it as the field shows it: %1.").arg(quoted(shown.node()->value.value_or("")))};
    // A part passes the focus on once it is full, so only the whole can be read back.
    for (qsizetype index = 0; index < parts.size(); ++index) {
        TRY(actions.perform(Click{.element = shown.at(*parts[index]).ref()}, OutcomeWait::None));
        for (const QChar character : std::as_const(numbers[index]))
            TRY(actions.perform(PressKey{KeyChord::typing(character.unicode())}, OutcomeWait::None));
    }
    QString held;
    const auto isSame = [](const QString& typed, const QString& part) {
        return keepsContent(typed.rightJustified(2, '0'), part);
    };
    const auto holdsAll = [&] {
        const auto now = actions.refreshed(shown, TreeScope::Showing);
        held = now ? now->node()->value.value_or("") : QString();
        return std::ranges::equal(numbers, wordsOf(held), isSame);
    };
    TRY_SET(const bool holds,
            OutcomeVerifier::awaitExpected(holdsAll, OutcomeVerifier::usualTimeout, actions.context()));
    if (!holds)
        return Error{ErrorCode::Rejected,
                     QString("%1 holds %2, not %3.").arg(shown.node()->label(), quoted(held), quoted(date))};
    return Report{true, {QString("%1 value: %2").arg(shown.node()->label(), quoted(held))}, shown.view.window};
}

bool holdsDate(const Node& node) {
    static const QRegularExpression dateOrTime(R"(\A\d+([-/.])\d+\1\d+\b|\A\d+:\d)");
    return node.role == Role::Spinner && node.value.value_or("").contains(dateOrTime);
}

Result<std::optional<Report>> typeDateBySections(ElementActions& actions, const LocatedElement& field,
                                                 const QString& date) {
    const auto placeOfYear = [](const QString& text) {
        const QStringList parts = wordsOf(text);
        const auto year = std::ranges::find(parts, 4, &QString::size);
        return year == parts.end() ? std::nullopt : std::optional(year - parts.begin());
    };
    // Which of the other two is the month cannot be told.
    if (const auto shown = placeOfYear(*field.node()->value);
        shown && placeOfYear(date).value_or(*shown) != *shown)
        return Error{
            ErrorCode::InvalidArgument,
            QString("%1 has its year in another place than %2.").arg(field.node()->label(), quoted(date)),
            QString("Give it as the field shows it: %1.").arg(quoted(*field.node()->value))};
    TRY(actions.focus(field));
    TRY(actions.perform(PressKey{{{}, "Home"}}, OutcomeWait::None));
    for (qsizetype left = wordsOf(*field.node()->value).first().size(); left > 0; --left)
        TRY(actions.perform(PressKey{{Modifier::Shift, "Right"}}, OutcomeWait::None));
    // A section that is full passes on to the next by itself, so a separator would skip one.
    const QStringList numbers = wordsOf(date);
    const bool fillsSections =
        std::ranges::equal(numbers, wordsOf(*field.node()->value), {}, &QString::size, &QString::size);
    TRY_SET(const Report report,
            actions.perform(TypeText{fillsSections ? numbers.join(QString()) : date, false, field.ref()},
                            OutcomeWait::None));
    LocatedElement now = field;
    const auto isSet = [&] {
        now = actions.refreshed(field, TreeScope::Showing).valueOr(field);
        return keepsContent(date, now.node()->value.value_or(""));
    };
    TRY_SET(const bool holds,
            OutcomeVerifier::awaitExpected(isSet, OutcomeVerifier::usualTimeout, actions.context()));
    if (!holds)
        return std::optional<Report>();
    actions.noteChoice(now);
    return std::optional(Report{
        true, {QString("%1 value: %2").arg(now.node()->label(), quoted(*now.node()->value))}, report.window});
}

} // namespace clawd
