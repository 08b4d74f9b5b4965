#include "core/backends/windows/trees/UiaTrial.h"

#include "core/backends/windows/system/Input.h"
#include "core/backends/windows/trees/Uia.h"

namespace clawd::win {
namespace {

constexpr Millis trialTimeout = 3s;

const Element* findIn(const std::optional<Element>& tree, Role role, const QString& name) {
    QList<const Element*> open = tree ? QList<const Element*>{&*tree} : QList<const Element*>();
    while (!open.isEmpty()) {
        const Element* one = open.takeFirst();
        if (one->node.role == role && one->node.name == name)
            return one;
        for (const Element& child : one->children)
            open << &child;
    }
    return nullptr;
}

Status require(bool holds, const QString& otherwise) {
    return holds ? Status() : Error{ErrorCode::Unsupported, otherwise};
}

class UiaTrial {
public:
    UiaTrial(HWND window, QString field, QString button)
        : m_window(window), m_field(std::move(field)), m_button(std::move(button)) {}

    Status cache() const {
        Walk walk;
        return require(findIn(readUiaSubtree(m_window, walk), Role::Button, m_button) != nullptr,
                       "A window cannot be read in one request, so large ones are slow.");
    }

    Status text() const {
        const auto tree = read();
        const Element* field = findIn(tree, Role::Edit, m_field);
        TRY(require(field && field->calls.text(),
                    "A field's text cannot be read, so typing is not confirmed."));
        TRY(require(field->calls.operate({.verb = Operate::Verb::Focus}).valueOr(false),
                    "A field takes no focus."));
        TRY(Input().type(m_typed, {.id = idOf(m_window)}, {}, {}));
        TRY(awaitField([&](const Node& now) { return now.value == m_typed; },
                       "A field's text is read wrongly."));
        return awaitField([&](const Node& now) { return now.caret == m_typed.size(); },
                          "A field's caret is read wrongly.");
    }

    // The sample empties its field when the button is pressed.
    Status invoke() const {
        const auto tree = read();
        const Element* button = findIn(tree, Role::Button, m_button);
        TRY(require(button && button->calls.operate({}).valueOr(false),
                    "A button cannot be pressed without the mouse."));
        return awaitField([](const Node& now) { return now.value == QString(); },
                          "A button's press had no effect.");
    }

private:
    std::optional<Element> read() const {
        Walk walk;
        return readUia(m_window, walk);
    }

    Status awaitField(const std::function<bool(const Node&)>& condition, const QString& otherwise) const {
        const auto holds = [&] {
            const auto tree = read();
            const Element* field = findIn(tree, Role::Edit, m_field);
            return field && condition(field->node);
        };
        return require(Context().waitUntil(holds, trialTimeout).valueOr(false), otherwise);
    }

    HWND m_window;
    const QString m_field;
    const QString m_button;
    const QString m_typed = "Patterns";
};

} // namespace

QList<TreeProbe::Trial> tryUia(HWND window, const QString& field, const QString& button) {
    const UiaTrial trial(window, field, button);
    return {{"uia cache", trial.cache(), "a window is read in one request"},
            {"uia text", trial.text(), "the value and text patterns give a field's text and caret"},
            {"uia invoke", trial.invoke(), "the invoke pattern presses a button"}};
}

} // namespace clawd::win
