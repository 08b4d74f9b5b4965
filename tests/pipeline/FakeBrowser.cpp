#include "FakeBrowser.h"

#include "core/verify/ValueMatch.h"

#include "core/locate/PageLocator.h"

namespace clawd::test {

FakeElement& FakeBrowser::add(Role role, const QString& name, const QString& selector) {
    FakeElement& element = elements.emplace_back();
    element.handle = QString("element %1").arg(++m_lastNumber);
    element.role = role;
    element.name = name;
    element.selector = selector;
    if (role == Role::Edit) {
        element.states = State::Editable;
        element.value = "";
    }
    return element;
}

void FakeBrowser::openDialog(PageDialog::Kind kind, const QString& message) {
    current.dialog = PageDialog{kind, message, current.url, {}, quint64(++m_lastNumber)};
}

Result<QList<PageElement>> FakeBrowser::all(const std::function<bool(const PageElement&)>& filter) const {
    if (current.dialog)
        return behindDialog(*current.dialog);
    QList<PageElement> found;
    std::ranges::copy_if(elements, std::back_inserter(found), filter);
    return found;
}

FakeElement* FakeBrowser::elementOf(const QString& handle) {
    const auto found = std::ranges::find(elements, handle, &FakeElement::handle);
    return found == elements.end() ? nullptr : &*found;
}

Report FakeBrowser::noteInput(const QString& input, const PageElement& element) {
    received << input.trimmed();
    return {.confirmed = true, .tab = current, .element = element};
}

Result<QList<PageElement>> FakeBrowser::controls(const QString& /*tab*/, const Context& /*context*/) {
    return all([](const PageElement& one) { return isInteractive(one.role); });
}

Result<QList<PageElement>> FakeBrowser::find(const QString& /*tab*/, const PageQuery& query, PageUse /*use*/,
                                             const Context& /*context*/) {
    return all([&](const PageElement& one) {
        if (query.text == ":focus")
            return one.states.testFlag(State::Focused);
        return query.text == (query.by == PageQuery::By::Name ? one.name : one.selector) &&
               (query.row.isEmpty() || query.row == one.rowTitle);
    });
}

Result<QList<PageElement>> FakeBrowser::withHandle(const QString& /*tab*/, const QString& handle,
                                                   const Context& /*context*/) {
    return all([&](const PageElement& one) { return one.handle == handle; });
}

Result<std::optional<QString>> FakeBrowser::text(const QString& /*tab*/, const QString& /*selector*/,
                                                 const Context& /*context*/) {
    QStringList lines;
    for (const FakeElement& element : elements)
        lines << element.name;
    return lines.join('\n');
}

Result<ShownContent> FakeBrowser::content(const QString& /*tab*/, const Context& context) {
    TRY(context.pause(2ms));
    ShownContent content{current.id, current.title};
    for (const FakeElement& element : elements) {
        if (element.role == Role::Text && !element.name.isEmpty())
            content.texts << element.name;
        content.values << element.value.value_or("");
    }
    content.messages = content.texts;
    return content;
}

Result<bool> FakeBrowser::leaveFieldFor(const PageTarget& /*button*/, const Context& /*context*/) {
    for (FakeElement& element : elements) {
        if (element.states.testFlag(State::Focused) && element.onLeave)
            element.onLeave();
        element.states.setFlag(State::Focused, false);
    }
    return true;
}

Result<QString> FakeBrowser::fullText(const QString& /*tab*/, const QString& handle,
                                      const Context& /*context*/) {
    return elementOf(handle)->value.value_or(elementOf(handle)->name);
}

Result<bool> FakeBrowser::holdsPassword(const QString& /*tab*/, const Context& /*context*/) {
    return std::ranges::any_of(elements,
                               [](const PageElement& one) { return one.states.testFlag(State::Password); });
}

Result<Report> FakeBrowser::navigate(const QUrl& url, const Context& /*context*/) {
    current.url = url.toString();
    return noteInput("navigate " + current.url);
}

Result<PageTarget> FakeBrowser::reveal(const Tab& tab, const PageElement& element, PageUse /*use*/,
                                       const QString& /*option*/, const Context& context) {
    // A real browser waits two frames to see whether the element moves.
    TRY(context.pause(35ms));
    const FakeElement* now = elementOf(element.handle);
    if (!now || now->name != element.name)
        return Error{ErrorCode::NotFound, element.label() + " has gone."};
    if (now->isCovered)
        return Error{ErrorCode::Covered, element.label() + " is covered."};
    const Node node{.handle = "hit",
                    .role = now->role,
                    .name = now->name,
                    .states = now->states | State::Focused,
                    .parent = 0,
                    .end = 2};
    return PageTarget{.tab = tab,
                      .frameUrl = now->frameUrl.isEmpty() ? tab.url : now->frameUrl,
                      .element = static_cast<const PageElement&>(*now),
                      .scene = {{Node{.role = Role::Group, .end = 2}, node}},
                      .reached = {"hit"},
                      .subject = now->around};
}

Result<Report> FakeBrowser::click(const PageTarget& target, const PageClick& /*how*/, const Context& context) {
    TRY(leaveFieldFor(target, context));
    const ShownContent before = *content(target.tab.id, context);
    FakeElement& element = *elementOf(target.element.handle);
    if (element.onPress)
        element.onPress();
    else if (element.role == Role::CheckBox)
        element.states ^= State::Checked;
    Report report = noteInput("click " + target.element.name + ' ' + target.element.around, target.element);
    const ShownContent after = *content(target.tab.id, context);
    report.confirmed = !isSilent || after.texts != before.texts || after.values != before.values ||
                       after.title != before.title;
    return report;
}

Result<Report> FakeBrowser::fill(const PageTarget& target, const PageFill& how, const Context& context) {
    FakeElement& field = *elementOf(target.element.handle);
    TRY(leaveFieldFor(target, context));
    field.states |= State::Focused;
    field.value = how.replace ? how.text : *field.value + how.text;
    if (field.onInput)
        field.onInput();
    Report report = noteInput("fill " + field.name + '=' + *field.value, target.element);
    report.contradicted = how.replace && !keepsContent(how.text, *field.value);
    report.confirmed = !report.contradicted;
    report.heldText = field.value;
    return report;
}

Result<Report> FakeBrowser::answer(const Tab& tab, bool yes, const Context& /*context*/) {
    if (!current.dialog || current.dialog->serial != tab.dialog->serial)
        return Error{ErrorCode::NotFound, "That dialog has closed."};
    current.dialog.reset();
    return noteInput(yes ? "answer yes" : "answer no");
}

Status FakeBrowser::setReply(const Tab& /*tab*/, const QString& text) {
    received << "reply " + text;
    return {};
}

Result<std::optional<QString>> FakeBrowser::runIfHarmless(const Tab& /*tab*/, const QString& source,
                                                          const Context& /*context*/) {
    return source == "document.title" ? std::optional(current.title) : std::nullopt;
}

} // namespace clawd::test
