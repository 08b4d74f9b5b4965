#include "recorder/capture/TypingDestination.h"

#include "core/base/Lists.h"
#include "recorder/identity/ElementDescription.h"

namespace clawd {
namespace {

// A tree sample that began this long after the previous gesture shows that gesture's result, so a field that is
// missing from it was opened by the typing itself.
constexpr Millis previousResultDelay = 200ms;

class DestinationSearch {
public:
    DestinationSearch(const GestureContext& context, const QString& leftField)
        : m_context(context), m_text(context.gesture.text), m_leftField(leftField), m_before(context.before()) {
    }

    TypingDestination run() const {
        const SampledElement focus = focusDuringTyping();
        if (focus && focus.node->holdsSecret() && hasChanged(*focus.node))
            return passwordDestination(focus);
        if (const auto date = dateAround(focus))
            return *date;
        // A spreadsheet shows the text in an editor and in its formula bar, but the cell is the target.
        if (const TreeSample* fresh = m_context.freshBefore(); fresh && isCell(fresh->view.tree.focused()))
            return {{fresh, fresh->view.tree.focused()}};
        if (const SampledElement field = fieldShowingWholeText())
            return field.node->holdsSecret() ? passwordDestination(field)
                                             : plainDestination(field, m_text.size());
        if (const SampledElement field = changedPassword())
            return passwordDestination(field);
        if (focus && focus.node->holdsSecret())
            return passwordDestination(focus);

        const bool isField =
            focus && focus.node->takesText() && !isCell(focus.node) && focus.node->handle != m_leftField;
        if (isField && focus.treeSample != m_before && hasChanged(*focus.node))
            return plainDestination(focus, charactersShown(*focus.node));
        // A canvas, a terminal or a remote screen may be asking for a password.
        SampledElement known = focus;
        if (!known && m_before)
            known = {m_before, m_before->view.tree.focused()};
        if (!known || !isInteractive(known.node->role) || known.node->role == Role::Terminal ||
            known.treeSample->view.noTree || showsPasswordField())
            return {.secrecy = StepBuffer::Secrecy::Unsure};
        return isField ? plainDestination(focus, 0) : TypingDestination();
    }

private:
    static bool isCell(const Node* node) {
        return node && node->role == Role::DataItem && node->is(State::Editable);
    }
    static bool isSingleLine(const Node& node) {
        return !node.is(State::Multiline) && node.role != Role::DataItem;
    }

    // Typing in a date goes through several of its parts.
    std::optional<TypingDestination> dateAround(const SampledElement& focus) const {
        const auto isDate = [](const Node& outer) { return outer.is(State::Segmented); };
        const Node* date = focus ? focus.treeSample->view.tree.closest(*focus.node, isDate) : nullptr;
        const Node* filled =
            date && m_context.after() ? m_context.after()->view.tree.withHandle(date->handle) : nullptr;
        if (!filled)
            return std::nullopt;
        return TypingDestination{fieldBeforeTyping({focus.treeSample, date}), StepBuffer::Secrecy::Plain,
                                 filled->value};
    }

    QList<const TreeSample*> samplesSinceTypingBegan() const { return m_context.during() + m_context.later(); }

    SampledElement focusDuringTyping() const {
        for (const TreeSample* treeSample : m_context.during())
            if (const Node* focus = treeSample->view.tree.focused();
                focus && treeSample->began >= m_context.gesture.began)
                return {treeSample, focus};
        const TreeSample* fresh = m_context.freshBefore();
        return {fresh, fresh ? fresh->view.tree.focused() : nullptr};
    }

    bool hasChanged(const Node& node) const {
        const Node* old = m_before ? m_before->view.tree.withHandle(node.handle) : nullptr;
        return old ? old->value != node.value || old->length != node.length ||
                         (old->selectedLength > 0 && node.selectedLength == 0)
                   : node.length > 0;
    }

    SampledElement fieldShowingWholeText() const {
        for (const TreeSample* treeSample : samplesSinceTypingBegan()) {
            auto fields = treeSample->view.tree.all([&](const Node& node) {
                const bool wasLeft = node.handle == m_leftField && !node.is(State::Multiline);
                return node.takesText() && !wasLeft && node.value && node.value->contains(m_text) &&
                       (hasChanged(node) ||
                        (node.is(State::Focused) && treeSample->ended <= m_context.next.began &&
                         treeSample->began >= m_context.gesture.ended));
            });
            narrow(fields, isCell);
            narrow(fields, [](const Node* node) { return node->is(State::Focused); });
            narrow(fields, [&](const Node* node) { return *node->value == m_text; });
            const bool isSheetsEditor = m_before && isCell(m_before->view.tree.focused()) &&
                                        !fields.isEmpty() && !isCell(fields.first()) &&
                                        fields.first()->is(State::Multiline);
            if (fields.size() == 1 && !isSheetsEditor)
                return {treeSample, fields.first()};
        }
        return {};
    }

    SampledElement changedPassword() const {
        for (const TreeSample* treeSample : samplesSinceTypingBegan()) {
            auto fields = treeSample->view.tree.all([&](const Node& node) {
                return node.is(State::Password) && node.handle != m_leftField && hasChanged(node);
            });
            if (!fields.isEmpty())
                return {treeSample, fields.first()};
        }
        return {};
    }

    bool showsPasswordField() const {
        return std::ranges::any_of(samplesSinceTypingBegan() + QList{m_before},
                                   [](const TreeSample* treeSample) {
                                       return treeSample && treeSample->view.tree.first(&Node::holdsSecret);
                                   });
    }

    // How much of the text stands before the caret.
    qsizetype charactersShown(const Node& field) const {
        const QString upToCaret = field.value.value_or("").left(
            field.selectedLength > 0 ? field.length - field.selectedLength : field.caret);
        qsizetype shown = m_text.size();
        while (shown > 0 && !upToCaret.endsWith(m_text.first(shown)))
            --shown;
        // If none of it shows once the field has settled, the field has reformatted it, and so has taken it
        // all.
        return shown == 0 && m_context.settled() ? m_text.size() : shown;
    }

    // The field as it was before, since that is how a replay will meet it.
    SampledElement fieldBeforeTyping(const SampledElement& field) const {
        const Node* old = m_before ? m_before->view.tree.withHandle(field.node->handle) : nullptr;
        return old && old->role == field.node->role && !field.node->is(State::Multiline)
                   ? SampledElement{m_before, old}
                   : field;
    }

    TypingDestination passwordDestination(const SampledElement& field) const {
        return {fieldBeforeTyping(field), StepBuffer::Secrecy::Password, m_text};
    }

    // The characters past `shown` are put in here, since the window may have closed before they were sampled.
    TypingDestination plainDestination(const SampledElement& field, qsizetype shown) const {
        const Node& node = *field.node;
        const bool cameWithTyping = m_before && m_before->began > m_context.previousEnd + previousResultDelay &&
                                    !m_before->view.tree.withHandle(node.handle);
        if (cameWithTyping)
            return {.label = node.name};
        QString text = node.value.value_or("");
        if (!isSingleLine(node) || node.length > text.size())
            return {fieldBeforeTyping(field)};
        if (shown < m_text.size() && node.selectedLength > 0)
            text.replace(node.caret == node.selectedLength || node.caret + node.selectedLength > text.size()
                             ? node.caret - node.selectedLength
                             : node.caret,
                         node.selectedLength, m_text.sliced(shown));
        else if (shown < m_text.size())
            text.insert(std::min<qsizetype>(node.caret, text.size()), m_text.sliced(shown));
        return {fieldBeforeTyping(field), StepBuffer::Secrecy::Plain, text};
    }

    const GestureContext& m_context;
    const QString& m_text;
    const QString& m_leftField;
    const TreeSample* m_before;
};

} // namespace

TypingDestination findTypingDestination(const GestureContext& context, const QString& leftField) {
    return DestinationSearch(context, leftField).run();
}

} // namespace clawd
