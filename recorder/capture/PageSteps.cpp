#include "recorder/capture/PageSteps.h"

#include "core/model/WebAddress.h"
#include "recorder/identity/Consequences.h"
#include "recorder/identity/ElementDescription.h"
#include "recorder/identity/NameSimilarity.h"
#include "recorder/identity/PageIdentity.h"
#include "recorder/identity/WindowContent.h"

namespace clawd {
namespace {

// A page that hangs must not keep a recording from being saved.
constexpr Millis contentTimeout = 2s;

// Writes the step for one effect. The `handle` of its entries is the tab that is current after them.
class PageStepWriter {
public:
    PageStepWriter(StepBuffer& buffer, const PerformedPageEffect& performed, const PerformedPageEffect* next)
        : m_buffer(buffer), m_performed(performed), m_next(next), m_tab(performed.target.tab),
          m_after(performed.report.tab) {}

    void operator()(const Navigate& going) {
        if (!going.url.password().isEmpty())
            m_buffer.draft.notes << "The password in an address was left out.";
        const QString address = going.url.toString(QUrl::RemovePassword | QUrl::FullyEncoded);
        if (going.url.scheme() != "data" && withoutPasswords(address) != address)
            return add({action::Unknown{"The address holds a password, so it was not kept."},
                        numberOf(address, m_after.title)});
        add({.action = action::Navigate{Template::literal(address)},
             .window = numberOf(address, m_after.title),
             .expect = dialogOpened()});
    }

    void operator()(const SwitchTab& /*switching*/) { enter(m_after); }

    void operator()(const DismissAlert& /*dismissal*/) {}

    void operator()(const PageClick& click) {
        if (click.button == MouseButton::Middle)
            return addUnknown("A middle click cannot be replayed.");
        if (click.button != MouseButton::Left || click.count > 1 || click.held)
            return add(onTarget(action::Click{click.button, click.count, {click.held}}));
        // The gate closes an alert that is in the way, and a replay may never meet this one.
        if (m_tab.dialog && m_tab.dialog->kind == PageDialog::Kind::Alert)
            return;
        const PageElement& element = m_performed.target.element;
        const bool ticks = (element.role == Role::CheckBox || element.states.testFlag(State::Toggles)) &&
                           !element.states.testFlag(State::Mixed);
        add(onTarget(ticks ? Action(action::Check::to(!element.states.testFlag(State::Checked)))
                           : action::Click()));
    }

    void operator()(const PageHover& /*hover*/) { add(onTarget(action::Hover())); }

    void operator()(const PageFill& filling) {
        using enum StepBuffer::Secrecy;
        const Step step = onTarget(filling.replace ? Action(action::Fill()) : action::Type());
        const PageElement& field = m_performed.target.element;
        const bool isPassword = field.asNode().holdsSecret();
        if (step.takesText()) {
            // A prompt may ask for anything, and hides nothing.
            const auto secrecy = m_tab.dialog ? Unsure : Plain;
            m_buffer.addTyped(entryOf(step), field.name, filling.text, isPassword ? Password : secrecy);
            return;
        }
        if (isPassword)
            m_buffer.draft.passwords << filling.text;
        add(step);
    }

    void operator()(const PageEnter& /*enter*/) { add(onTarget(action::Press{{{}, "Enter"}})); }

    void operator()(const PagePress& press) {
        const action::Press pressing{press.chord};
        add(press.target.query.text == ":focus"
                ? Step{.action = pressing, .window = arrive(), .expect = pageConsequence()}
                : onTarget(pressing));
    }

    void operator()(const PageDrag& /*drag*/) { addUnknown("A drag in a page cannot be replayed."); }

    void operator()(const PageSelectText& /*selection*/) {
        addUnknown("Selecting text by its words cannot be replayed.");
    }

    void operator()(const PageChoose& choice) {
        if (choice.dropsOthers)
            return addUnknown("Replacing several choices cannot be replayed.");
        add(onTarget(action::Select{Template::literal(choice.option)}));
    }

    void operator()(const PageScroll& scroll) {
        if (scroll.around)
            return addUnknown("Scrolling one part of a page cannot be replayed.");
        constexpr int farthest = 100'000;
        if (const int by = m_performed.report.scrolled; by != 0)
            add({.action = action::Scroll{by < 0 ? Direction::Up : Direction::Down, 1,
                                          std::min(std::abs(by), farthest)},
                 .window = arrive(),
                 .target = Fingerprint{Role::Document}});
    }

    void operator()(const RunScript& script) {
        if (m_performed.besidePasswordField)
            add({action::Unknown{
                     "A script ran beside a password field and may hold the password, so it was not kept."},
                 arrive()});
        else
            add({.action = action::Script{script.source}, .window = arrive(), .expect = pageConsequence()});
    }

private:
    int numberOf(const QString& url, const QString& title, bool isDialog = false) {
        // A page without a title goes by its address, whose query may hold a token.
        const RecordedWindow page{
            .title = url.contains(title.section('?', 0, 0) + '?') ? title.section('?', 0, 0) : title,
            .dialog = isDialog,
            .site = siteOf(url)};
        QList<RecordedWindow>& windows = m_buffer.draft.recording.windows;
        const auto known = std::ranges::find_if(windows, [&](const RecordedWindow& one) {
            return one.label() == page.label() && one.isPage() && one.dialog == isDialog;
        });
        if (known != windows.end())
            return int(known - windows.begin()) + 1;
        windows << page;
        return int(windows.size());
    }

    const StepBuffer::Entry* lastInPage() {
        for (qsizetype back = 0; const StepBuffer::Entry* entry = m_buffer.last(back); ++back)
            if (m_buffer.draft.recording.isInPage(entry->step))
                return entry;
        return nullptr;
    }

    void enter(const Tab& tab) {
        Step step{.action = action::Tab(), .window = numberOf(tab.url, tab.title)};
        // The page was open before the recording began, and may not be for a replay.
        if (!lastInPage())
            step.action = action::Tab{Template::literal(QUrl(tab.url).toString(
                QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment | QUrl::FullyEncoded))};
        m_buffer.entries << StepBuffer::Entry{step, tab.id};
    }

    // The step's window. Attaching changes the tab without any effect, so a step for that may come first.
    int arrive() {
        if (const StepBuffer::Entry* last = lastInPage();
            !last || (!last->handle.isEmpty() && last->handle != m_tab.id))
            enter(m_tab);
        return m_tab.dialog ? numberOf(m_tab.dialog->url, m_tab.dialog->message, true)
                            : numberOf(m_tab.url, m_tab.title);
    }

    Step onTarget(const Action& action) {
        if (!m_performed.fingerprint)
            return {action::Unknown{"Nothing tells this element of the page from others like it."}, arrive()};
        Step step{.action = action,
                  .window = arrive(),
                  .target = m_performed.fingerprint,
                  .expect = pageConsequence()};
        if ((step.presses() || step.setsValue()) && step.expect.kind != Consequence::Kind::Opens)
            addShownConsequence(step);
        // A field that reshapes its text never reads back as typed.
        step.mayDiffer = step.is<action::Fill>() && m_performed.report.contradicted;
        if (step.is<action::Fill, action::Select>() && m_performed.report.confirmed &&
            step.expect.kind == Consequence::Kind::None)
            step.expect = {.kind = Consequence::Kind::Value,
                           .texts = {m_performed.fingerprint->label()},
                           .also = step.expect.also};
        return step;
    }

    // The page may answer long after the tool has returned, so it is read as late as can be.
    void addShownConsequence(Step& step) const {
        const ShownContent& before = m_buffer.pageContent;
        ShownContent after = m_next ? m_next->contentBefore : m_performed.readContent();
        if (before.view.isEmpty() || after.view != before.view)
            return;
        after.texts = m_performed.report.alerts + after.texts;
        after.messages = m_performed.report.alerts + after.messages;
        if (step.expect.kind == Consequence::Kind::None && step.presses())
            step.expect = consequenceBetween(before, after, m_buffer.typed());
        step.expect.also = sideEffectsBetween(step, before, after, m_buffer.typed());
    }

    Consequence dialogOpened() const {
        const bool isNew = m_after.dialog && (!m_tab.dialog || m_tab.dialog->serial != m_after.dialog->serial);
        return isNew ? Consequence{Consequence::Kind::Opens, {m_after.dialog->message}} : Consequence();
    }

    Consequence pageConsequence() const {
        if (m_after.dialog || m_after.id.isEmpty() || m_after.url == m_tab.url ||
            isSameButForNumbers(m_after.title, m_tab.title))
            return dialogOpened();
        return {Consequence::Kind::Title, {m_after.title.section('?', 0, 0)}};
    }

    StepBuffer::Entry entryOf(const Step& step) const {
        return {.step = step,
                .handle = m_after.id,
                .facts = {.listing = listingOf(m_performed.contentBefore),
                          .rowTitle = m_performed.target.element.rowTitle}};
    }

    void addUnknown(const QString& cause) { add({action::Unknown{cause}, arrive()}); }
    void add(const Step& step) { m_buffer.entries << entryOf(step); }

    StepBuffer& m_buffer;
    const PerformedPageEffect& m_performed;
    const PerformedPageEffect* const m_next;
    const Tab& m_tab;
    const Tab& m_after; // Without an id if the tab closed.
};

} // namespace

Gate::CompletionCallback followPageEffect(PageReader& pages, const PageEffect& effect, const PageTarget& target,
                                          std::function<void(const PerformedPageEffect&)> performed,
                                          const Context& context) {
    PerformedPageEffect begun{effect, target};
    const PageElement& element = target.element;
    if (target.tab.dialog) {
        begun.fingerprint =
            Fingerprint{.role = element.role, .name = element.name, .locators = {LocatorKind::Name}};
    } else if (!element.handle.isEmpty()) {
        const QString site = siteOf(target.frameUrl);
        begun.fingerprint = PageIdentity(pages, target.tab.id, useOf(effect), context)
                                .describe(element, site == siteOf(target.tab.url) ? QString() : site);
    } else if (isAnyOf<RunScript>(effect)) {
        const auto controls = pages.controls(target.tab.id, context);
        begun.besidePasswordField = !controls || std::ranges::any_of(*controls, [](const PageElement& one) {
            return one.states.testFlag(State::Password);
        });
    }
    const QString tab = target.tab.id;
    if (!tab.isEmpty() && !target.tab.dialog)
        begun.contentBefore = pages.content(tab, context).valueOr({});
    begun.readContent = [&pages, tab] {
        return pages.content(tab, Context().within(contentTimeout)).valueOr({});
    };
    begun.sent = Clock::now();

    return [&pages, &context, begun, performed = std::move(performed)](const Result<Report>& report) {
        PerformedPageEffect whole = begun;
        whole.report = report.valueOr({});
        // A navigation that waits for the answer to "Leave this page?" has been made all the same.
        if (!report && report.error().code == ErrorCode::Covered && isAnyOf<Navigate>(whole.effect))
            whole.report.tab = pages.tab({}, context).valueOr({});
        if (whole.report.onlyRead || (!report && !whole.report.tab.dialog))
            return;
        whole.pid = pages.processId(context).valueOr(0);
        performed(whole);
    };
}

void writePageStep(StepBuffer& buffer, const PerformedPageEffect& performed, const PerformedPageEffect* next) {
    if (!performed.target.tab.dialog)
        buffer.pageContent = performed.contentBefore;
    std::visit(PageStepWriter(buffer, performed, next), performed.effect);
}

void noteSite(StepBuffer& buffer, const GestureContext& gestureContext) {
    const int number = buffer.numberOf(gestureContext.window);
    if (const TreeSample* treeSample = gestureContext.before();
        treeSample && !treeSample->view.tree.site.isEmpty())
        buffer.draft.recording.windows[number - 1].site = treeSample->view.tree.site;
}

} // namespace clawd
