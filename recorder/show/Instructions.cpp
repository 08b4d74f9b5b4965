#include "recorder/show/Instructions.h"

#include "core/base/Text.h"
#include "core/base/Translation.h"
#include "core/guides/Sentences.h"

#include <QDir>

namespace clawd {
namespace {

QString nameForPeople(const RecordedWindow& window) {
    if (window.dialog)
        return window.title;
    return window.isPage() ? window.site : window.process;
}

} // namespace

QString Instructions::named(const QString& text) {
    constexpr qsizetype longest = 200;
    const QString line = QString(text).replace('\n', QChar(0x21b5)).simplified();
    return tr("“%1”").arg(line.size() > longest ? leftWhole(line, longest) + QChar(0x2026) : line);
}

QString Instructions::textOf(const Template& text, const Variables& values) {
    const Value* value = values.find(text.soleName());
    if (!text.soleName().isEmpty() && (!value || value->isSecret))
        return tr("your %1").arg(named(text.soleName()));
    return named(values.show(text));
}

QString Instructions::placeOf(const std::optional<Fingerprint>& print, const std::optional<TargetQuery>& query,
                              const Variables& values) {
    if (query && !query->row.isEmpty()) {
        TargetQuery inAnyRow = *query;
        inAnyRow.row = {};
        return tr("%1 in the row %2").arg(placeOf(print, inAnyRow, values), textOf(query->row, values));
    }
    if (query && (!query->name.isEmpty() || !query->column.isEmpty()))
        return textOf(query->name.isEmpty() ? query->column : query->name, values);
    if (query && !query->matching.isEmpty()) {
        const QStringList names = query->matching.names();
        return tr("what matches %1")
            .arg(
                textOf(print && names.size() == 1 ? Template::ofName(names.first()) : query->matching, values));
    }
    if (print && print->has(LocatorKind::Column))
        return tr("the cell %1 of %2").arg(named(print->column), named(print->row));
    if (print && !print->name.isEmpty())
        return named(print->name);
    const Role role = (print ? print->role : query.value_or(TargetQuery()).role).value_or(Role::Custom);
    if (role == Role::Edit)
        return tr("the text field");
    if (role == Role::Text)
        return tr("the text");
    if (role == Role::List || role == Role::Table || role == Role::Tree)
        return tr("the list");
    if (isCommand(role))
        return tr("the button");
    return print && !print->image.isEmpty() ? tr("the pictured place") : tr("a place without a name");
}

QString Instructions::forClick(const action::Click& click, const QString& target) {
    if (click.hold > 0ms)
        return tr("Press and hold %1").arg(target);
    const QStringList byCount{tr("Click %1"), tr("Double-click %1"), tr("Triple-click %1")};
    const QString words = (click.button == MouseButton::Right ? tr("Right-click %1")
                                                              : byCount.value(click.count - 1, byCount.last()))
                              .arg(target);
    return click.held.modifiers ? tr("%1 while holding %2").arg(words, click.held.text()) : words;
}

QString Instructions::forControl(const Step& step, const Variables& values) {
    const auto text = [&](const Template& given) { return textOf(given, values); };
    return std::visit(
        Overloaded{
            [&](const action::Set& set) {
                return tr("Set %1 to %2").arg('{' + set.name + '}', text(set.value));
            },
            [&](const action::If& branch) { return tr("If %1").arg(translated(sentenceOf(branch.condition))); },
            [&](const action::Repeat& loop) {
                return loop.until.isEmpty() ? tr("Repeat %1 times").arg(values.show(loop.times))
                                            : tr("Repeat until %1").arg(translated(sentenceOf(loop.until)));
            },
            [&](const action::ForEach& loop) {
                QStringList items{loop.over.text()};
                for (const Template& item : loop.items)
                    items << named(item.text());
                items.removeAll(QString());
                return tr("For each %1 of %2").arg('{' + loop.item + '}', items.join(", "));
            },
            [&](const action::Call& call) { return tr("Run %1").arg(named(call.flow)); },
            [&](const action::Ask& ask) { return tr("Ask %1").arg(text(ask.question)); },
            [&](const action::Stop& stop) {
                return QStringList{tr("End the job as done"), tr("End the job as skipped"),
                                   tr("End the job as rejected")}
                           .at(int(stop.ending)) +
                       (stop.reason.isEmpty() ? QString() : ": " + text(stop.reason));
            },
            [](const auto&) { return tr("This step was not recorded. Do it yourself, then skip it."); }},
        step.action);
}

QString Instructions::forStep(const Step& step, const Recording& recording, const Variables& values) {
    const auto text = [&](const Template& given) { return textOf(given, values); };
    const QString target = placeOf(step.target, step.query, values);
    const QString window =
        step.isWritten() ? tr("the window") : named(nameForPeople(recording.windows.value(step.window - 1)));
    return std::visit(
        Overloaded{
            [&](const action::Launch& launch) {
                QStringList words{values.show(launch.application)};
                for (const Template& argument : launch.arguments)
                    words << values.show(argument);
                for (QString& word : words)
                    if (QDir::isAbsolutePath(word) && !QFileInfo(word).fileName().isEmpty())
                        word = QFileInfo(word).fileName();
                return tr("Open %1").arg(named(words.join(' ')));
            },
            [&](const action::Navigate& going) { return tr("Open %1").arg(text(going.address)); },
            [&](const action::Tab& tab) {
                return tr("Switch to %1").arg(step.isWritten() ? text(tab.address) : window);
            },
            [&](const action::Focus& focus) {
                return tr("Switch to %1").arg(step.isWritten() ? text(focus.window) : window);
            },
            [&](const action::Minimize&) { return tr("Minimize %1").arg(window); },
            [&](const action::Click& click) { return forClick(click, target); },
            [&](const action::Hover&) { return tr("Rest the pointer on %1").arg(target); },
            [&](const action::Fill& fill) { return tr("Fill %1 with %2").arg(target, text(fill.text)); },
            [&](const action::Type& type) { return tr("Type %1").arg(text(type.text)); },
            [&](const action::Press& press) {
                return press.count == 1 ? tr("Press %1").arg(press.key.text())
                                        : tr("Press %1, %2 times").arg(press.key.text()).arg(press.count);
            },
            [&](const action::Select& select) { return tr("Set %1 to %2").arg(target, text(select.choice)); },
            [&](const action::Check& check) {
                const std::optional<bool> checked = truthIn(values.show(check.state));
                if (!checked)
                    return tr("Set %1 to %2").arg(target, text(check.state));
                return (*checked ? tr("Check %1") : tr("Uncheck %1")).arg(target);
            },
            [&](const action::Scroll& scroll) {
                return QStringList{tr("Scroll up"), tr("Scroll down"), tr("Scroll left"), tr("Scroll right")}
                    .at(int(scroll.direction));
            },
            [&](const action::Drag& drag) {
                return drag.dropTarget || drag.to
                           ? tr("Drag %1 to %2").arg(target, placeOf(drag.dropTarget, drag.to, values))
                           : tr("Drag along the line");
            },
            [&](const action::Assert& check) {
                if (check.condition.isOnlyVisibleText())
                    return tr("Wait until %1 is visible").arg(text(check.condition.target.name));
                return tr("Wait until %1").arg(translated(sentenceOf(check.condition, &values)));
            },
            [&](const action::Read& read) {
                return tr("Read %1 into %2")
                    .arg(step.target || step.query ? target : tr("the clipboard"), '{' + read.into + '}');
            },
            [&](const action::Copy& copy) { return tr("Copy %1 to the clipboard").arg(text(copy.text)); },
            [&](const action::Script& script) { return tr("Run the script %1").arg(named(script.source)); },
            [&](const auto&) { return forControl(step, values); }},
        step.action);
}

QString Instructions::caption(const QString& instruction, int step, int total) {
    return tr("%1 (step %2 of %3)").arg(instruction, QString::number(step), QString::number(total));
}

QString Instructions::toOpen(const RecordedWindow& window) {
    return tr("First open %1, or bring it to the front.").arg(named(nameForPeople(window)));
}

QString Instructions::toUncover(const QString& window) {
    return tr("First bring %1 to the front.").arg(named(window));
}

QString Instructions::toAnswer(const QString& dialog) {
    return tr("First close the dialog %1.").arg(named(dialog));
}

QString Instructions::inPage() {
    return tr("This step of a page cannot be pointed at. Do it and skip it, or have it done for you.");
}

QString Instructions::toScroll() {
    return tr("It is out of view. Scroll to it first.");
}

QString Instructions::notFound() {
    return tr("It cannot be found in the window now.");
}

QString Instructions::disabled() {
    return tr("It is disabled now.");
}

QString Instructions::noEffect() {
    return tr("That did not have the effect that was recorded. Try again, or skip the step.");
}

QString Instructions::secretUnknown() {
    return tr("This secret is not in the keyring, so only you can type it.");
}

} // namespace clawd
