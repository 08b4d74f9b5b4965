#include "core/backends/cdp/CdpDriver.h"
#include "core/backends/cdp/InputEvents.h"
#include "core/backends/cdp/PageChangeWatcher.h"
#include "core/base/Text.h"
#include "core/verify/ValueMatch.h"

// The part of the driver that reveals an element, and sends real mouse and key events.
namespace clawd {
namespace {

// Longer text goes in at once, as from an input method.
constexpr qsizetype mostSingleKeys = 200;
constexpr Millis twoFrames = 35ms;

// Editors keep a selection of their own, which follows the key and not the DOM.
QJsonObject keySelectingAll() {
    QJsonObject key = keyEventOf({Modifier::Ctrl, "a"});
    key["commands"] = QJsonArray{"selectAll"};
    return key;
}

bool isPlainKey(QChar character) {
    return character >= QChar(' ') && character <= QChar('~');
}

// Suggestions and masks listen for keys. A rich editor would take "- " or "*" for formatting.
QStringList typingSteps(const QString& text, bool isAtOnce) {
    if (isAtOnce || text.size() > mostSingleKeys)
        return text.isEmpty() ? QStringList() : QStringList{text};
    QStringList steps;
    for (const QChar character : text) {
        if (steps.isEmpty() || isPlainKey(character) || isPlainKey(steps.last().back()))
            steps << QString();
        steps.last() += character;
    }
    return steps;
}

Snapshot sceneFrom(const QJsonArray& nodes) {
    Snapshot scene;
    for (const QJsonValue json : nodes) {
        const int index = int(scene.nodes.size());
        scene.nodes << Node{.handle = QString::number(index),
                            .ownId = json["id"].toString(),
                            .role = roleNamed(json["role"].toString()).value_or(Role::Text),
                            .name = json["name"].toString(),
                            .states = pageStatesFrom(json["states"]),
                            .parent = index == 0 ? -1 : 0,
                            .end = index == 0 ? int(nodes.size()) : index + 1};
    }
    return scene;
}

// A frame that the page wrote itself, or a sandboxed one, counts as the page.
QString frameUrlFrom(const QJsonValue& answer, const Tab& tab) {
    for (const char* key : {"url", "origin"})
        if (answer[key].toString().startsWith("http"))
            return answer[key].toString();
    return tab.url;
}

} // namespace

Result<PageTarget> CdpDriver::reveal(const Tab& tab, const PageElement& element, PageUse use,
                                     const QString& option, const Context& context) {
    TRY_SET(CdpPage page, m_browser.page(tab.id, context));
    // The page then draws and takes keys though another window or tab is in front, and nobody loses the focus.
    page.post("Emulation.setFocusEmulationEnabled", {{"enabled", true}});
    TRY_SET(const auto located, page.resolve(element.handle));
    const PageFrame& frame = located.first;
    const QString& ref = located.second;

    QJsonObject seen;
    const auto look = [&](bool isSecond) -> Result<PageTarget> {
        TRY_SET(const QJsonValue answer,
                page.call(frame, "resolveTarget", {ref, pageUseName(use), option, isSecond}));
        seen = answer.toObject();
        const QPointF point(answer["point"][0].toDouble(), answer["point"][1].toDouble());
        TRY_SET(const FramePlace place,
                page.placeOf(frame, use == PageUse::Press ? std::nullopt : std::optional(point)));
        if (isSecond && !place.focused && (use == PageUse::Fill || use == PageUse::Enter))
            return Error{ErrorCode::Covered, "The field's frame did not get the focus."};

        return PageTarget{.tab = tab,
                          .frameUrl = frameUrlFrom(answer, tab),
                          .element = pageElementFrom(answer["element"], frame, place),
                          .point = use == PageUse::Press ? QPointF() : place.toTab.map(point)};
    };
    auto first = look(false);
    if (!first && first.error().code == ErrorCode::Covered) {
        TRY(page.call(frame, "reveal", {ref}));
        first = look(false);
    }
    TRY(first);
    const auto firstSeen = Clock::now();
    // The reply comes with the next picture, and the pointer may change what is there.
    // Menus ignore a pointer that jumps onto them and does not move, so it comes from a little to the side.
    if (use == PageUse::Click) {
        const double aside = std::min(3.0, first->element.bounds.width() / 8);
        TRY(page.await(postMouse(page, "mouseMoved", first->point - QPointF(aside, 0))));
        TRY(page.await(postMouse(page, "mouseMoved", first->point)));
    }
    TRY(context.pause(twoFrames * seen["framesToWait"].toInt() / 2 - Millis(millisSince(firstSeen))));
    TRY_SET(PageTarget target, look(true));
    if (use != PageUse::Press &&
        (target.point != first->point || target.element.bounds != first->element.bounds))
        return Error{ErrorCode::Timeout, QString("%1 keeps moving.").arg(target.element.label())};
    if (target.element.name != element.name && first->element.name != element.name)
        return Error{ErrorCode::NotFound, QString("%1 has been renamed.").arg(element.label())};

    const QJsonArray scene = seen["scene"].toArray();
    target.scene = sceneFrom(scene);
    for (qsizetype index = 0; index < scene.size(); ++index)
        if (scene[index]["reached"].toBool())
            target.reached << QString::number(index);
    target.subject = seen["subject"].toString();
    for (const QJsonValue field : seen["fields"].toArray())
        target.fields << pageElementFrom(field, frame, {}).asNode();

    return target;
}

Result<Report> CdpDriver::sendGuarded(const PageTarget& target,
                                      const std::function<CdpSocket::PendingReply(CdpPage&)>& input,
                                      const Context& context) {
    TRY_SET(CdpPage page, m_browser.page(target.tab.id, context));
    TRY_SET(const auto located, page.resolve(target.element.handle));
    const auto& [frame, ref] = located;
    PageChangeWatcher watcher(m_browser, page);
    TRY(watcher.watchContent(frame));
    if (!target.point.isNull())
        TRY(page.placeOf(frame, page.placeOf(frame).valueOr({}).toTab.inverted().map(target.point)));
    TRY(page.call(frame, "raiseGuard", {ref}));
    TRY(watcher.awaitTaken(input(page)));
    const QJsonValue heldBack =
        watcher.isInterrupted() ? QJsonValue() : page.call(frame, "lowerGuard").valueOr({});
    if (heldBack == "all")
        return Error{ErrorCode::Covered,
                     "Something else came in the way at the last moment, so the input was held back.",
                     "Try again."};
    TRY_SET(Report report, watcher.awaitReport());
    // Grids and lists act at the press. Whether the page also wanted the release cannot be told.
    if (heldBack == "rest")
        report.addDoubt("the press arrived; something else then took its place, and did not get the release");
    report.element = target.element;
    return report;
}

Result<bool> CdpDriver::leaveFieldFor(const PageTarget& button, const Context& context) {
    TRY_SET(CdpPage page, m_browser.page(button.tab.id, context));
    TRY_SET(const auto located, page.resolve(button.element.handle));
    TRY_SET(const QJsonValue hasLeft, page.call(located.first, "leaveFieldFor", {located.second}));
    return hasLeft.toBool();
}

Result<Report> CdpDriver::click(const PageTarget& target, const PageClick& how, const Context& context) {
    const auto input = [&](CdpPage& page) {
        for (int count = 1;; ++count) {
            postMouse(page, "mousePressed", target.point, {how.button, count, how.held});
            auto released = postMouse(page, "mouseReleased", target.point, {how.button, count, how.held});
            if (count >= how.count)
                return released;
        }
    };
    return sendGuarded(target, input, context);
}

Result<Report> CdpDriver::press(const PageTarget& target, const KeyChord& chord, const Context& context) {
    return sendGuarded(
        target, [&](CdpPage& page) { return postKey(page, keyEventOf(chord)); }, context);
}

Result<Report> CdpDriver::fill(const PageTarget& target, const PageFill& how, const Context& context) {
    TRY_SET(CdpPage page, m_browser.page(target.tab.id, context));
    TRY_SET(const auto located, page.resolve(target.element.handle));
    const PageFrame& frame = located.first;
    const QString& ref = located.second;
    const QString& text = how.text;
    const bool replace = how.replace;
    PageChangeWatcher watcher(m_browser, page);
    TRY_SET(const QJsonValue field, page.call(frame, "beginFilling", {ref, text, replace}));

    qsizetype typed = 0;
    const auto send = [&](const std::function<CdpSocket::PendingReply()>& input) -> Status {
        // The guard goes up anew for each key, and refuses once the focus is elsewhere.
        if (watcher.isInterrupted() || !page.call(frame, "raiseGuard", {ref})) {
            TRY(context.check());
            return Error{ErrorCode::FocusLost, QString("The focus left %1 after %2 characters.")
                                                   .arg(target.element.label(), QString::number(typed))};
        }
        return watcher.awaitTaken(input());
    };
    if (field["takesKeys"].toBool()) {
        const bool mustClear = replace && !field["isEmpty"].toBool();
        if (mustClear)
            TRY(send([&] { return postKey(page, keySelectingAll()); }));
        if (mustClear && (text.isEmpty() || field["isRich"].toBool()))
            TRY(send([&] { return postKey(page, keyEventOf({{}, "Backspace"})); }));
        for (const QString& step : typingSteps(text, how.mayInsert || field["isRich"].toBool())) {
            TRY(send([&] {
                return step.size() == 1 && isPlainKey(step.front())
                           ? postKey(page, keyTyping(step.front()))
                           : page.post("Input.insertText", {{"text", step}});
            }));
            typed += step.size();
        }
        (void)page.call(frame, "lowerGuard");
    }
    // A page that stores a text by itself waits for a pause in the keys. It may rightly refuse half a text.
    constexpr Millis longestPause = 1s;
    watcher.followRequests(frame, longestPause);

    QJsonObject held;
    const bool fillsLine = replace && !target.element.states.testFlag(State::Multiline);
    const auto isKept = [&] {
        return held["same"].toBool() ||
               (fillsLine && held["value"].isString() && keepsContent(text, held["value"].toString()));
    };
    const auto isThere = [&] {
        held = page.call(frame, "fieldHolds", {ref, text, replace}).valueOr({}).toObject();
        return held.isEmpty() || isKept();
    };
    TRY(OutcomeVerifier::awaitExpected(isThere, OutcomeVerifier::usualTimeout, context));
    TRY_SET(Report report, watcher.awaitReport(0ms));
    report.element = target.element;
    report.confirmed = isKept();
    report.contradicted = !held.isEmpty() && !report.confirmed;
    if (held["value"].isString()) {
        report.heldText = held["value"].toString();
        report.changes.prepend(target.element.label() + " value: " + quoted(*report.heldText, 120));
    } else if (!held.isEmpty()) {
        report.changes.prepend(QString("%1 holds %2 characters")
                                   .arg(target.element.label(), QString::number(held["length"].toInt())));
    }
    return report;
}

Result<Report> CdpDriver::choose(const PageTarget& target, const PageChoose& choice, const Context& context) {
    TRY_SET(CdpPage page, m_browser.page(target.tab.id, context));
    TRY_SET(const auto located, page.resolve(target.element.handle));
    const auto& [frame, ref] = located;
    PageChangeWatcher watcher(m_browser, page);
    watcher.followRequests(frame);
    const auto chosen = page.call(frame, "chooseOption", {ref, choice.option, choice.dropsOthers});
    if (!chosen && !watcher.isInterrupted())
        return chosen.error();
    page.giveUpOnNavigation();
    const QJsonValue held = watcher.isInterrupted()
                                ? QJsonValue()
                                : page.call(frame, "selectHolds", {ref, choice.option}).valueOr({});
    TRY_SET(Report report, watcher.awaitReport(0ms));
    report.element = target.element;
    if (held.isObject()) {
        report.confirmed = held["same"].toBool();
        report.changes.prepend(target.element.label() + " value: " + quoted(held["value"].toString(), 120));
    }
    return report;
}

Result<Report> CdpDriver::selectText(const PageTarget& target, const PageSelectText& which,
                                     const Context& context) {
    TRY_SET(CdpPage page, m_browser.page(target.tab.id, context));
    TRY_SET(const auto located, page.resolve(target.element.handle));
    TRY_SET(const QJsonValue isSelected,
            page.call(located.first, "selectWords", {located.second, which.words, which.occurrence}));
    return Report{.confirmed = isSelected.toBool(), .tab = target.tab, .element = target.element};
}

Result<Report> CdpDriver::scroll(const Tab& tab, const PageScroll& how, const Context& context) {
    TRY_SET(CdpPage page, m_browser.page(tab.id, context));
    const QString ref = how.around ? how.around->handle.section(' ', 1) : QString();
    TRY_SET(auto answers, page.callEverywhere("scrollableArea", {ref}));
    answers.removeIf([&](const auto& answer) {
        return answer.second.toDouble() == 0 || !page.placeOf(answer.first).valueOr({.shown = false}).shown;
    });
    if (answers.isEmpty())
        return Report{.changes = {"nothing in the page scrolls"}, .tab = tab};
    const auto largest =
        std::ranges::max(answers, {}, [](const auto& answer) { return answer.second.toDouble(); });
    TRY_SET(const QJsonValue moved, page.call(largest.first, "scrollPage", {how.pixels, ref}));
    const int distance = moved["by"].toInt();
    const QString position =
        QString("scroll position: %1 of %2").arg(moved["at"].toInt()).arg(moved["end"].toInt());
    return Report{.confirmed = distance != 0, .changes = {position}, .tab = tab, .scrolled = distance};
}

} // namespace clawd
