#include "core/safety/PageSurface.h"

#include "core/base/Text.h"
#include "core/model/WebAddress.h"
#include "core/safety/EnteredValues.h"
#include "core/safety/Gate.h"
#include "core/safety/Wording.h"

namespace clawd {
namespace {

// How long a page has to show the exact name, before one that resembles it will do. Two matches get as long to
// become one, as in a cross-fade.
constexpr Millis graceForExactName = 1s;
constexpr Millis dialogFadingTime = 600ms;
constexpr Millis pageRetryInterval = 30ms;
// A page may redraw its form while text is typed into it.
constexpr Millis enterAfterTypingTimeout = 2s;

// Null for an effect on the whole page.
const PageElementRef* elementRefOf(const PageEffect& effect) {
    return std::visit(
        [](const auto& one) -> const PageElementRef* {
            if constexpr (requires { one.target; })
                return &one.target;
            return nullptr;
        },
        effect);
}

QString optionOf(const PageEffect& effect) {
    const auto* choice = std::get_if<PageChoose>(&effect);
    return choice ? choice->option : QString();
}

// Empty unless the effect clicks one of the dialog's buttons.
QString dialogButtonOf(const PageEffect& effect, const PageDialog& dialog) {
    const auto* click = std::get_if<PageClick>(&effect);
    if (click && click->target.query.by == PageQuery::By::Name)
        for (const QString& button : dialog.buttons())
            if (spokenForm(button) == spokenForm(click->target.query.text))
                return button;
    return {};
}

// While a page's dialog is open, only its buttons and a prompt's field can be reached.
Result<PageTarget> resolveInDialog(const PageEffect& effect, const Tab& tab) {
    const PageDialog& dialog = *tab.dialog;
    const PageQuery& query = elementRefOf(effect)->query;
    if (isAnyOf<PageFill>(effect) && dialog.kind == PageDialog::Kind::Prompt &&
        query.by == PageQuery::By::Name && spokenForm(dialog.message).startsWith(spokenForm(query.text)))
        return PageTarget{tab, dialog.url, {.role = Role::Edit, .name = dialog.message}};

    const QString button = dialogButtonOf(effect, dialog);
    if (button.isEmpty())
        return behindDialog(dialog);
    PageTarget target{.tab = tab, .frameUrl = dialog.url, .reached = {button}};
    target.element = {.handle = QString::number(dialog.serial), .role = Role::Button, .name = button};
    QList<Node>& nodes = target.scene.nodes;
    nodes << Node{.role = Role::Dialog}
          << Node{.role = Role::Text, .name = dialog.message, .parent = 0, .end = 2};
    for (const QString& name : dialog.buttons())
        nodes << Node{
            .handle = name, .role = Role::Button, .name = name, .parent = 0, .end = int(nodes.size()) + 1};
    nodes.first().end = int(nodes.size());
    return target;
}

QString describeInPage(const PageEffect& effect, const PageTarget& target, const Verdict& verdict,
                       const Context& context) {
    if (const auto* navigation = std::get_if<Navigate>(&effect))
        return QString("Open %1").arg(shownAddress(navigation->url.toString()));
    if (const auto* script = std::get_if<RunScript>(&effect))
        return QString("Run the script %1").arg(quoted(script->source, script->source.size()));
    const PageElement& element = target.element;
    if (target.tab.dialog)
        return QString("Answer %1 to the %2").arg(element.name, target.tab.dialog->label());
    if (const auto* filling = std::get_if<PageFill>(&effect))
        return QString("Type %1 into %2")
            .arg(element.states.testFlag(State::Password) ? "a password"
                                                          : textForApproval(filling->text, context),
                 element.label());
    if (isAnyOf<PageChoose>(effect))
        return QString("Choose %1 in %2").arg(textForApproval(optionOf(effect), context), element.label());
    if (isAnyOf<PageEnter>(effect))
        return QString("Press Enter in %1").arg(element.label());

    if (const auto* press = std::get_if<PagePress>(&effect))
        return QString("Press %1 in %2").arg(press->chord.text(), element.label());
    if (isAnyOf<PageDrag>(effect))
        return QString("Drag from %1").arg(element.label());

    // Of all the names that a click reaches, the person must see the one that is risky.
    const Node* risky = target.scene.first(
        [&](const Node& node) { return target.reached.contains(node.handle) && node.name == verdict.control; });
    const QString label = risky ? risky->label() : element.label();
    return element.around.isEmpty() ? QString("Click %1").arg(label)
                                    : QString("Click %1 beside %2").arg(label, quoted(element.around, 80));
}

// What a send, delete or payment would apply to, as lines for the person.
QStringList subjectOf(const PageTarget& target) {
    QStringList lines;
    for (const Node& field : target.fields)
        lines << valueLineOf(field);
    lines.removeAll(QString());
    return lines;
}

// Equal for two observations only if the same thing would be done to the same target.
QString approvalKeyOf(const PageTarget& target) {
    QStringList parts{target.tab.id, target.tab.url, target.frameUrl, target.element.handle, target.subject};
    for (const Node& node : target.scene.nodes)
        parts << node.name;
    for (const Node& field : target.fields)
        parts << wholeValueOf(field);
    return (parts + subjectOf(target)).join('\n');
}

} // namespace

Result<std::optional<QString>> PageSurface::evaluateIfReadOnly(const RunScript& script,
                                                               const Context& context) {
    TRY_SET(const bool holdsPassword, m_reader.holdsPassword(script.tab.id, context));
    if (holdsPassword)
        return std::nullopt;
    return m_driver.runIfHarmless(script.tab, script.source, context);
}

Result<Report> PageSurface::perform(const Effect& given, GatedAction& action) {
    const auto& effect = std::get<PageEffect>(given);
    const Context& context = action.context;
    if (const auto* navigation = std::get_if<Navigate>(&effect)) {
        const QUrl& url = navigation->url;
        return action.submit(effect, {.page = {.tab = {.title = url.fileName()}, .frameUrl = url.toString()}});
    }
    if (isAnyOf<SwitchTab>(effect))
        return action.submit(effect, {});
    if (const auto* script = std::get_if<RunScript>(&effect)) {
        TRY_SET(Target target, resolveScript(*script, context));
        return action.submit(effect, std::move(target));
    }

    TRY_SET(Tab tab, m_reader.tab({}, context));
    QStringList alertChanges;
    // An alert leaves no choice, so it need not stand in the way.
    if (tab.dialog && tab.dialog->kind == PageDialog::Kind::Alert &&
        dialogButtonOf(effect, *tab.dialog).isEmpty()) {
        TRY_SET(const Report closed, m_driver.answer(tab, true, context));
        alertChanges = closed.changes;
        TRY_SET(tab, m_reader.tab(tab.id, context));
    }
    TRY_SET(Report report, performInTab(effect, tab, action));
    report.changes = alertChanges + report.changes;
    return report;
}

Result<Report> PageSurface::performInTab(const PageEffect& effect, const Tab& tab, GatedAction& action) {
    if (isAnyOf<DismissAlert>(effect))
        return Report{.confirmed = true, .tab = tab};
    if (action.context.entered && isAnyOf<Navigate, SwitchTab, RunScript>(effect))
        action.context.entered->noteMayHaveLeftForm();
    const PageElementRef* ref = elementRefOf(effect);
    if (!ref)
        return action.submit(effect, {.page = {tab}});
    if (ref->dialog != 0 && (!tab.dialog || tab.dialog->serial != ref->dialog))
        return Error{ErrorCode::NotFound, "That dialog has closed meanwhile, so nothing was done."};

    Target target;
    TRY_SET(target.page,
            tab.dialog ? resolveInDialog(effect, tab) : awaitReachable(effect, tab, action.context));
    if (const auto* filling = std::get_if<PageFill>(&effect); filling && !tab.dialog)
        return fill(*filling, target.page, action);
    if (action.context.entered && !action.context.entered->isEmpty() && !tab.dialog) {
        TRY_SET(target.page, checkEnteredValues(effect, target.page, action.context));
    }
    if (m_riskyKeys && isAnyOf<PageEnter, PagePress>(effect))
        target.consequential = m_riskyKeys(siteOf(tab.url));
    m_wasInDialog = target.page.element.states.testFlag(State::Modal);
    TRY_SET(Report report, action.submit(effect, target));
    if (action.context.entered && EnteredValues::choiceOf(target.page.element.asNode()))
        noteChoice(target.page, action.context);
    return report;
}

std::optional<Node> PageSurface::controlIn(const Tab& tab, const QString& handle,
                                           const Context& context) const {
    const QList<PageElement> found = m_reader.withHandle(tab.id, handle, context).valueOr({});
    return found.isEmpty() ? std::nullopt : std::optional(found.first().asNode());
}

void PageSurface::noteChoice(const PageTarget& before, const Context& context) const {
    const auto find = [&](const QString& handle) { return controlIn(before.tab, handle, context); };
    const Node control = before.element.asNode();
    context.entered->forget(control.handle);
    // One that has not changed may yet do so.
    if (EnteredValues::choiceOf(find(control.handle).value_or(control)) != EnteredValues::choiceOf(control))
        context.entered->addChoice(control.handle, find);
}

Result<PageTarget> PageSurface::checkEnteredValues(const PageEffect& effect, const PageTarget& target,
                                                   const Context& context) {
    const bool pressesButton = isAnyOf<PageClick>(effect) && isCommand(target.element.role);
    const auto* press = std::get_if<PagePress>(&effect);
    if (!pressesButton && !isAnyOf<PageEnter>(effect) && !(press && press->chord.key == "Enter")) {
        if (press)
            context.entered->forget(target.element.handle);
        // A click on a suggestion changes the field on purpose.
        if (isAnyOf<PageClick>(effect) && target.element.role != Role::CheckBox &&
            target.element.role != Role::RadioButton) {
            for (const PageElement& field :
                 m_reader.find(target.tab.id, {.text = ":focus"}, PageUse::Fill, context).valueOr({}))
                context.entered->forget(field.handle);
            if (!target.element.asNode().takesText())
                context.entered->noteMayHaveLeftForm();
        }
        return target;
    }
    TRY_SET(const bool hasLeft, target.element.role == Role::Button && pressesButton
                                    ? m_driver.leaveFieldFor(target, context)
                                    : Result<bool>(false));
    TRY_SET(PageTarget again, hasLeft ? awaitReachable(effect, target.tab, context) : target);
    const auto read = [&](const Node& field, const QString&) -> std::optional<QString> {
        if (const auto now = controlIn(target.tab, field.handle, context);
            !now || EnteredValues::choiceOf(field))
            return now ? EnteredValues::choiceOf(*now) : std::nullopt;
        const auto text = m_reader.fullText(target.tab.id, field.handle, context);
        return text ? std::optional(*text) : std::nullopt;
    };
    const auto namesakesOf = [&](const Node& field) {
        QList<Node> namesakes;
        for (const PageElement& one : m_reader.controls(target.tab.id, context).valueOr({}))
            if (one.role == field.role && one.name == field.name)
                namesakes << one.asNode();
        return namesakes;
    };
    TRY(context.entered->checkBeforeSubmitting(read, namesakesOf));
    return again;
}

Result<Report> PageSurface::fill(const PageFill& filling, const PageTarget& field, GatedAction& action) {
    const bool isOneLine = !field.element.states.testFlag(State::Multiline);
    const bool endsWithEnter = isOneLine && filling.text.endsWith('\n');
    PageFill typing = filling;
    if (endsWithEnter)
        typing.text.chop(filling.text.endsWith("\r\n") ? 2 : 1);
    if (isOneLine && typing.text.contains('\n'))
        return Error{ErrorCode::InvalidArgument,
                     QString("%1 holds one line, and the text has several.").arg(field.element.label())};
    TRY_SET(Report typed, action.submit(typing, {.page = field}));
    if (const auto& entered = action.context.entered) {
        entered->forget(field.element.handle);
        if (!isOneLine || typing.replace)
            TRY(entered->add(field.element.asNode(), typing.text, typed, action.context));
    }
    if (!endsWithEnter)
        return typed;

    // What Enter presses may have changed with the text, so it is resolved and judged by itself.
    const PageEnter enter{{.timeout = enterAfterTypingTimeout, .element = field.element}};
    auto entered = performInTab(enter, field.tab, action);
    if (!entered)
        return Error{entered.error().code,
                     QString("The text was typed. Then, at Enter: %1").arg(entered.error().message),
                     entered.error().hint};
    entered->changes = typed.changes + entered->changes;
    return entered;
}

Result<PageTarget> PageSurface::awaitReachable(const PageEffect& effect, const Tab& tab,
                                               const Context& context) {
    const PageElementRef& ref = *elementRefOf(effect);
    // An id that has gone stale never comes back.
    if (PageLocator::isId(ref.query))
        if (const auto known = m_locator.matches(tab, ref.query, useOf(effect), context);
            known && known->isEmpty())
            return PageLocator::staleId(ref.query);

    const auto started = Clock::now();
    Result<PageTarget> target = PageTarget();
    const auto isDecided = [&] {
        const auto now = m_reader.tab(tab.id, context);
        if (!now || now->dialog) {
            target = now ? behindDialog(*now->dialog) : now.error();
            return true;
        }
        const auto waited = Clock::now() - started;
        target = revealAndResolve(effect, *now, waited >= std::min(graceForExactName, ref.timeout), context);
        if (target)
            return true;
        using enum ErrorCode;
        if (target.error().code == Ambiguous)
            return waited >= graceForExactName;
        if (target.error().code == Covered && waited >= dialogFadingTime && !context.replay &&
            isHeldByQuestion(*now, context))
            return true;
        return !QList{NotFound, Covered, Disabled, Timeout}.contains(target.error().code);
    };
    TRY(context.waitUntil(isDecided, ref.timeout, pageRetryInterval));
    if (!target)
        return m_locator.withNearest(target.error(), tab, ref.query, useOf(effect), context);
    return target;
}

// One that has just been answered may close once the site has replied.
bool PageSurface::isHeldByQuestion(const Tab& tab, const Context& context) const {
    return !m_wasInDialog &&
           std::ranges::any_of(m_reader.controls(tab.id, context).valueOr({}), [](const PageElement& one) {
               return one.role == Role::Button && one.states.testFlag(State::Modal) &&
                      !one.states.testFlag(State::Disabled);
           });
}

Result<PageTarget> PageSurface::revealAndResolve(const PageEffect& effect, const Tab& tab, bool mayGuess,
                                                 const Context& context) {
    const PageElementRef& ref = *elementRefOf(effect);
    const PageUse use = useOf(effect);
    TRY_SET(const PageElement element,
            ref.element ? *ref.element : m_locator.locate(tab, ref.query, use, mayGuess, context));
    TRY_SET(PageTarget target, m_driver.reveal(tab, element, use, optionOf(effect), context));
    // A list that recycles its rows keeps their elements.
    if (ref.row && target.element.around != *ref.row)
        return Error{ErrorCode::NotFound, QString("The row of %1 has changed.").arg(element.label())};
    // A password must not reach a frame of another site that has a field of the same name.
    if (const QString site = siteOf(target.frameUrl); !ref.site.isEmpty() && site != ref.site)
        return Error{ErrorCode::NotFound, QString("%1 was on %2, and this one is on %3.")
                                              .arg(element.label(), oneLine(ref.site), oneLine(site))};
    return target;
}

Result<Target> PageSurface::resolveScript(const RunScript& script, const Context& context) {
    TRY_SET(const Tab tab, m_reader.tab(script.tab.id, context));
    if (tab.url != script.tab.url)
        return targetChangedError();
    TRY_SET(const bool holdsPassword, m_reader.holdsPassword(tab.id, context));
    return Target{.page = {.tab = tab, .frameUrl = tab.url, .holdsPassword = holdsPassword}};
}

ApprovalScope PageSurface::scopeOf(const Target& target) const {
    const QString site = siteOf(target.page.frameUrl);
    const Tab& tab = target.page.tab;
    return {site, "site " + site, "tab " + tab.id, Window{.process = site, .title = tab.title}.label()};
}

Result<ApprovalRequest> PageSurface::beginApproval(const Effect& effect, const Target& target,
                                                   const Verdict& verdict, const Context& context) {
    const PageTarget& page = target.page;
    ApprovalRequest request{.action = describeInPage(std::get<PageEffect>(effect), page, verdict, context)};
    if (!verdict.risk.isEmpty())
        request.appliesTo = subjectOf(page);
    m_textsWhenAsked.clear();
    if (!verdict.risk.isEmpty() && !page.tab.dialog) {
        TRY_SET(const ShownContent content, m_reader.content(page.tab.id, context));
        m_textsWhenAsked = content.texts + content.values + content.labels;
        if (verdict.risk == "pay")
            request.appliesTo += amountLinesIn(content.texts);
    }
    if (const QRect marked = page.element.bounds.toRect(); !marked.isEmpty())
        request.setPicture(m_reader.picture(page.tab.id, context).valueOr({}), page.point.toPoint(), marked);
    return request;
}

Result<Target> PageSurface::resolveAgain(const Effect& given, const Target& approved, GatedAction& action) {
    const auto& effect = std::get<PageEffect>(given);
    const PageTarget& before = approved.page;
    if (const auto* script = std::get_if<RunScript>(&effect)) {
        TRY_SET(Target again, resolveScript(*script, action.context));
        if ((again.page.holdsPassword && !before.holdsPassword) || again.page.tab.id != before.tab.id ||
            again.page.tab.url != before.tab.url)
            return targetChangedError();
        return again;
    }
    // An address cannot change, and the driver answers a dialog only if it is still the same one.
    if (!elementRefOf(effect) || before.tab.dialog)
        return approved;

    const auto tab = m_reader.tab(before.tab.id, action.context);
    if (tab && tab->dialog)
        return behindDialog(*tab->dialog);
    const auto again =
        tab ? m_driver.reveal(*tab, before.element, useOf(effect), optionOf(effect), action.context)
            : tab.error();
    if (!again && again.error().code != ErrorCode::NotFound)
        return again.error();
    if (!again || approvalKeyOf(*again) != approvalKeyOf(before))
        return targetChangedError();
    TRY_SET(const ShownContent content, m_reader.content(tab->id, action.context));
    if (hasTextBeenReplaced(m_textsWhenAsked, content.texts + content.values + content.labels))
        return targetChangedError();
    return Target{.page = *again};
}

Result<Report> PageSurface::send(const Effect& given, const Target& target, const Verdict& /*verdict*/,
                                 GatedAction& action) {
    const auto& effect = std::get<PageEffect>(given);
    const Context& context = action.context;
    const PageTarget& page = target.page;
    const Tab& tab = page.tab;

    if (const auto* navigation = std::get_if<Navigate>(&effect))
        return m_driver.navigate(navigation->url, context);
    if (const auto* switching = std::get_if<SwitchTab>(&effect))
        return m_driver.activate(switching->id, context);
    if (const auto* scrolling = std::get_if<PageScroll>(&effect))
        return m_driver.scroll(tab, *scrolling, context);
    if (const auto* choice = std::get_if<PageChoose>(&effect))
        return m_driver.choose(page, *choice, context);
    if (const auto* script = std::get_if<RunScript>(&effect)) {
        // Beside a password even a script that only reads is asked about, so this may be one.
        TRY_SET(const auto read,
                page.holdsPassword ? m_driver.runIfHarmless(tab, script->source, context) : std::nullopt);
        if (read)
            return Report{.tab = tab, .result = *read, .onlyRead = true};
        return m_driver.run(tab, script->source, context);
    }
    if (const auto* filling = std::get_if<PageFill>(&effect)) {
        if (!tab.dialog)
            return m_driver.fill(page, *filling, context);
        TRY(m_driver.setReply(tab, filling->text));
        return Report{.changes = {"the prompt gets the text when OK is clicked"}, .tab = tab};
    }
    if (isAnyOf<PageEnter>(effect))
        return m_driver.press(page, {{}, "Enter"}, context);
    if (const auto* press = std::get_if<PagePress>(&effect))
        return m_driver.press(page, press->chord, context);
    if (const auto* drag = std::get_if<PageDrag>(&effect))
        return m_driver.drag(page, *drag, context);
    if (const auto* selection = std::get_if<PageSelectText>(&effect))
        return m_driver.selectText(page, *selection, context);
    // Resolving the target has moved the pointer onto it.
    if (isAnyOf<PageHover>(effect))
        return Report{
            .confirmed = true, .changes = {"the pointer is on it"}, .tab = tab, .element = page.element};
    if (tab.dialog)
        return m_driver.answer(tab, page.element.name == tab.dialog->buttons().first(), context);
    return m_driver.click(page, std::get<PageClick>(effect), context);
}

} // namespace clawd
