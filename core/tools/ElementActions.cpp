#include "core/tools/ElementActions.h"

#include "core/base/Text.h"
#include "core/locate/FieldFinder.h"
#include "core/safety/EnteredValues.h"
#include "core/tools/controls/Controls.h"
#include "core/verify/ValueMatch.h"

namespace clawd {
namespace {

constexpr Millis containerFillTimeout = 300ms;

// A page's long list makes its rows anew whenever it scrolls. Null unless exactly one of them has the name.
const Node* remadeRow(const LocatedElement& element, const Snapshot& now) {
    const Node& row = *element.node();
    const Node* parent = element.view.tree.parentOf(row);
    const auto namesakesIn = [&](const Snapshot& tree) {
        return tree.all([&](const Node& other) {
            return other.role == row.role && other.name == row.name &&
                   tree.parentOf(other)->handle == parent->handle;
        });
    };
    if (!isItem(row.role) || !element.view.tree.isInDocument(row) || namesakesIn(element.view.tree).size() != 1)
        return nullptr;
    const QList<const Node*> found = namesakesIn(now);
    return found.size() == 1 ? found.first() : nullptr;
}

bool hasFocus(const LocatedElement& element) {
    return element.view.window.focused && element.view.tree.takesKeys(*element.node());
}

} // namespace

bool isOpen(const LocatedElement& element) {
    const Node& node = *element.node();
    return node.is(State::Expanded) ||
           std::ranges::any_of(element.view.tree.descendantsOf(node),
                               [&](const Node* inner) { return inner->window != node.window; });
}

Result<QString> typableText(QString text) {
    text.replace("\r\n", "\n").replace('\r', '\n');
    for (const QChar character : std::as_const(text))
        if (character.category() == QChar::Other_Control && character != '\n' && character != '\t')
            return Error{ErrorCode::InvalidArgument,
                         QString("The text holds the control character %1.").arg(oneLine(character)),
                         "Use key_press for keys."};
    return text;
}

Result<Report> ElementActions::perform(const Effect& effect, OutcomeWait wait) {
    EffectResult result = m_services.perform(effect, m_context, wait);
    m_mayRetry &= result.mayRetry();
    return result;
}

Status ElementActions::enterApplication(qint64 pid) {
    TRY_SET(const WindowList windows, m_services.windows());
    if (pid == 0)
        return m_services.desktop.focus().check(m_context, windows);
    TRY_SET(const QList<Window> scope, windowsInScope(windows, pid));
    if (scope.first().isApplication() && !scope.first().focused)
        TRY(perform(FocusWindow{scope.first().id}));
    else
        m_services.desktop.focus().expect(m_context, windows, scope.first());
    return {};
}

Result<LocatedElement> ElementActions::find(Query query, Millis timeout) {
    // A replay has handlers, and a caller who asks for more time may be waiting for the person to answer.
    if (!m_context.replay && timeout <= usualTimeout)
        query.answeredDialog = m_services.desktop.lastAnswered();
    // An id says which window it means.
    if (query.id.isEmpty() || query.pid != 0)
        TRY(enterApplication(query.pid));
    if (query.mayUseOcr && query.purpose != Purpose::Read)
        TRY(uncoverLabel(query));
    if (!query.row.isEmpty())
        TRY(revealRow(query));
    if (query.within.isEmpty())
        return m_services.locator.await(query, timeout, m_context);
    const auto found = m_services.locator.await(query, std::min(timeout, containerFillTimeout), m_context);
    return found || found.error().code != ErrorCode::NotFound ? found : searchContainer(query, timeout);
}

// A cell's column is known only while it is in view.
Status ElementActions::revealRow(const Query& query) {
    const auto row =
        find({.name = query.row, .pid = query.pid, .mustBeEnabled = false, .within = query.within}, 0ms);
    if (row && row->node() && !isInView(*row->node()))
        TRY(scrolledIntoView(*row));
    return m_context.check();
}

Result<LocatedElement> ElementActions::searchContainer(const Query& query, Millis timeout) {
    TRY_SET(const WindowList windows, m_services.windows());
    const View view = viewOf(windows.active() ? windows.active()->id : 0).valueOr({});
    const auto containers = containersNamed(view.tree, query.within);
    if (containers.isEmpty())
        return m_services.locator.await(query, timeout, m_context);
    Query inView = query;
    inView.mayBeOffscreen = false;
    const auto isFound = [&] { return bool(m_services.locator.look(inView, true, m_context)); };
    TRY(scrollUntil(*this, areaOf(*containers.first(), view), query.row.isEmpty() ? query.name : query.row,
                    isFound));
    return m_services.locator.await(query, 0ms, m_context);
}

// The last click leaves the pointer on a label, where it would hide that label from OCR.
Status ElementActions::uncoverLabel(const Query& query) {
    TRY_SET(const WindowList windows, m_services.windows());
    if (windows.cursorArtifact.area.isEmpty() || !windows.active())
        return {};
    const View view =
        m_services.observer.view(windows, *windows.active(), TreeScope::AsDrawn, m_context).valueOr({});
    const auto aside = windows.placeAside(view.blindParts());
    if (aside && !m_services.locator.await(query, 0ms, m_context))
        TRY(perform(Hover{*aside}));
    return {};
}

Result<View> ElementActions::viewOf(WindowId id, TreeScope reach) const {
    TRY_SET(const WindowList windows, m_services.windows());
    const Window* window = windows.find(id);
    return window ? m_services.observer.view(windows, *window, reach, m_context) : View();
}

Result<LocatedElement> ElementActions::refreshed(const LocatedElement& element, TreeScope reach) const {
    m_services.observer.readPorts().trees.forget(element.view.window.id, element.node()->visible);
    TRY_SET(const View view, viewOf(element.view.window.id, reach));
    const Node* node = view.tree.withHandle(element.node()->handle);
    if (!node)
        node = remadeRow(element, view.tree);
    if (!node || node->name != element.node()->name)
        return Error{ErrorCode::NotFound, QString("%1 has gone or changed.").arg(element.node()->label())};
    return LocatedElement{view, int(node - view.tree.nodes.constData())};
}

Result<Report> ElementActions::click(const LocatedElement& target, Click how) {
    if (!target.node()) {
        how.point = target.text.bounds.centre();
        how.window = target.textWindow;
        return perform(how);
    }
    TRY_SET(const LocatedElement shown, scrolledIntoView(target));
    how.element = shown.ref();
    return perform(how);
}

Result<Report> ElementActions::hover(const LocatedElement& target) {
    if (!target.node())
        return perform(Hover{target.text.bounds.centre()});
    TRY_SET(const LocatedElement shown, scrolledIntoView(target));
    return perform(Hover{shown.node()->visible.centre()});
}

Result<Report> ElementActions::focus(const LocatedElement& target) {
    if (hasFocus(target))
        return Report{
            true, {QString("%1 already had the focus").arg(target.node()->label())}, target.view.window};
    TRY_SET(LocatedElement element, scrolledIntoView(target));
    // A click would move the caret or press the element, so the application is asked first.
    const bool isCell = element.node()->role == Role::DataItem;
    auto report =
        isCell ? Error{ErrorCode::Unsupported} : perform(Operate{element.ref(), Operate::Verb::Focus});
    if (!report && report.error().code != ErrorCode::Unsupported)
        return report;
    TRY_SET(element, refreshed(element, TreeScope::AsDrawn));
    if (!hasFocus(element) && (isCell || element.node()->takesText())) {
        TRY_SET(report, perform(Click{.element = element.ref()}));
        TRY_SET(element, refreshed(element, TreeScope::AsDrawn));
        if (hasFocus(element) && !isCell && element.node()->length > 0)
            TRY(perform(PressKey{
                m_services.observer.readPorts().conventions.endOfField(element.node()->is(State::Multiline))}));
    }
    if (!hasFocus(element))
        return Error{ErrorCode::FocusLost, QString("%1 did not take the focus.").arg(element.node()->label())};
    return Report{true, {QString("focus: %1").arg(element.node()->label())}, element.view.window};
}

Result<Report> ElementActions::fill(const LocatedElement& field, const QString& text,
                                    std::optional<bool> replace, bool dropsCompletion) {
    const Node* node = field.node();
    if (!node)
        return fillByPixels(field, text, replace);
    if (node->is(State::Segmented))
        return setDate(*this, field, text);
    if (const Node* inner = fieldWithin(field);
        inner && (node->role == Role::ComboBox || node->role == Role::Spinner))
        return fill(field.at(*inner), text, replace, dropsCompletion);
    if (holdsDate(*node) && replace != false) {
        TRY_SET(const std::optional<Report> typed, typeDateBySections(*this, field, text));
        if (typed)
            return *typed;
    }
    if (!node->takesText() && node->role != Role::Terminal && node->role != Role::DataItem)
        return Error{ErrorCode::Disabled, QString("%1 is read-only.").arg(node->label())};
    const bool isLine = node->takesText() && !node->is(State::Multiline) && node->role != Role::DataItem &&
                        node->role != Role::Terminal;
    const bool replacing = replace.value_or(isLine) && node->role != Role::DataItem;
    if (!hasFocus(field)) {
        Result<Report> focusing = focus(field);
        if (!focusing && focusing.error().code != ErrorCode::FocusLost)
            return focusing;
        TRY_SET(const LocatedElement focused, refreshed(field, TreeScope::AsDrawn));
        if (!focusing && replacing && isLine && focused.view.window.focused && !focused.view.tree.focused())
            return fillClickedField(focused, text);
        TRY(focusing);
        // Taking the focus may have selected everything, which typing would then replace.
        if (!replacing && isLine && focused.node()->selectedLength > 0)
            TRY(perform(PressKey{{{}, "End"}}));
    }
    TRY_SET(const WindowList windows, m_services.windows());
    m_services.desktop.focus().expect(m_context, windows, field.view.window);
    TRY_SET(Report report, perform(TypeText{text, replacing, field.ref(), dropsCompletion}));
    // A text that is not being edited may have the focus all the same, and the keys then act as shortcuts.
    const bool staysInField = node->takesText() && node->role != Role::DataItem && !node->holdsSecret() &&
                              !text.isEmpty() && !text.contains('\n') && !text.contains('\t');
    if (report.confirmed && staysInField && !report.heldText && !report.changes.join('\n').contains(" value: "))
        report.addDoubt("The text could not be read back from the field.");
    return report;
}

// Some of GTK 4's fields never say that they have the focus. Nothing else claims it, and this one was clicked.
Result<Report> ElementActions::fillClickedField(const LocatedElement& field, const QString& text) {
    TRY_SET(Report report, perform(TypeText{text, true}, OutcomeWait::None));
    if (field.node()->is(State::Password))
        return report;
    const auto holdsText = [&] {
        const auto now = refreshed(field, TreeScope::Showing);
        report.heldText = now ? now->node()->value : std::nullopt;
        return keepsContent(text, report.heldText.value_or(""));
    };
    TRY_SET(report.confirmed,
            OutcomeVerifier::awaitExpected(holdsText, OutcomeVerifier::usualTimeout, m_context));
    report.contradicted = !report.confirmed;
    report.changes = {QString(report.confirmed ? "%1 holds the text" : "%1 does not hold what was typed")
                          .arg(field.node()->label())};
    if (m_context.entered)
        TRY(m_context.entered->add(*field.node(), text, report, m_context));
    return report;
}

Result<Report> ElementActions::fillByPixels(const LocatedElement& label, const QString& text,
                                            std::optional<bool> replace) {
    TRY_SET(const Frame frame, m_services.observer.capture(label.view.window.bounds));
    const auto box = findFieldByLabel(frame, label.text.lineBounds);
    if (!box)
        return Error{ErrorCode::NotFound,
                     QString("OCR read %1, but no field lies beside or under it.").arg(quoted(label.text.line)),
                     "Click into the field, then use type_text."};
    // Near the end, so that the caret comes after what is there.
    const int inset = std::min(box->height / 2, label.text.bounds.height);
    TRY(perform(
        Click{.point = {box->x + box->width * 4 / 5, box->bottom() - inset}, .window = label.textWindow}));
    return perform(TypeText{text, replace.value_or(box->height < 3 * label.text.bounds.height)});
}

void ElementActions::noteChoice(const LocatedElement& control) const {
    if (!m_context.entered)
        return;
    const Snapshot tree = refreshed(control, TreeScope::AsDrawn).valueOr({}).view.tree;
    m_context.entered->addChoice(control.node()->handle, [&](const QString& handle) {
        return tree.withHandle(handle) ? std::optional(*tree.withHandle(handle)) : std::nullopt;
    });
}

} // namespace clawd
