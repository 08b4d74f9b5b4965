#include "recorder/capture/Typed.h"

#include "core/base/Lists.h"
#include "recorder/identity/Describing.h"

namespace clawd {
namespace {

class Trace {
public:
    Trace(const GestureContext& gestureContext, const QString& left)
        : m_gestureContext(gestureContext), m_text(gestureContext.gesture.text), m_left(left),
          m_before(gestureContext.before()) {}

    Typed run() const {
        const SampledElement focus = focusMeanwhile();
        if (const SampledElement field =
                focus && holdsSecret(*focus.node) && hasChanged(*focus.node) ? focus : SampledElement())
            return secretIn(field);
        // A sheet puts an editor over the cell, and the text into its formula bar too.
        if (const TreeSample* fresh = m_gestureContext.freshBefore();
            fresh && isCell(fresh->view.tree.focused()))
            return {{fresh, fresh->view.tree.focused()}};
        if (const SampledElement field = fieldShowingAll())
            return holdsSecret(*field.node) ? secretIn(field) : plainIn(field, m_text.size());
        if (const SampledElement field = changedPassword())
            return secretIn(field);
        if (focus && holdsSecret(*focus.node))
            return secretIn(focus);

        const bool isField =
            focus && focus.node->takesText() && !isCell(focus.node) && focus.node->handle != m_left;
        if (isField && focus.treeSample != m_before && hasChanged(*focus.node))
            return plainIn(focus, charactersShown(*focus.node));
        // A canvas or a remote screen may be asking for anything.
        const SampledElement known =
            focus ? focus : SampledElement{m_before, m_before ? m_before->view.tree.focused() : nullptr};
        if (!known || !isInteractive(known.node->role) || known.node->role == Role::Terminal ||
            known.treeSample->view.noTree || showsPasswordField())
            return {.secrecy = StepBuffer::Secrecy::Unsure};
        return isField ? plainIn(focus, 0) : Typed();
    }

private:
    static bool isCell(const Node* node) {
        return node && node->role == Role::DataItem && node->is(State::Editable);
    }
    static bool isLine(const Node& node) { return !node.is(State::Multiline) && node.role != Role::DataItem; }

    QList<const TreeSample*> sinceItBegan() const {
        return m_gestureContext.during() + m_gestureContext.later();
    }

    SampledElement focusMeanwhile() const {
        for (const TreeSample* treeSample : m_gestureContext.during())
            if (const Node* focus = treeSample->view.tree.focused();
                focus && treeSample->began >= m_gestureContext.gesture.began)
                return {treeSample, focus};
        const TreeSample* fresh = m_gestureContext.freshBefore();
        return {fresh, fresh ? fresh->view.tree.focused() : nullptr};
    }

    bool hasChanged(const Node& node) const {
        const Node* old = m_before ? m_before->view.tree.withHandle(node.handle) : nullptr;
        return old ? old->value != node.value || old->length != node.length ||
                         (old->selectedLength > 0 && node.selectedLength == 0)
                   : node.length > 0;
    }

    SampledElement fieldShowingAll() const {
        for (const TreeSample* treeSample : sinceItBegan()) {
            auto fields = treeSample->view.tree.all([&](const Node& node) {
                const bool wasLeft = node.handle == m_left && !node.is(State::Multiline);
                return node.takesText() && !wasLeft && node.value && node.value->contains(m_text) &&
                       (hasChanged(node) ||
                        (node.is(State::Focused) && treeSample->ended <= m_gestureContext.next.began &&
                         treeSample->began >= m_gestureContext.gesture.ended));
            });
            for (const Snapshot::Filter& passes :
                 QList<Snapshot::Filter>{[](const Node& node) { return isCell(&node); },
                                         [](const Node& node) { return node.is(State::Focused); },
                                         [&](const Node& node) { return *node.value == m_text; }})
                narrow(fields, [&](const Node* node) { return passes(*node); });
            const bool isSheetsEditor = m_before && isCell(m_before->view.tree.focused()) &&
                                        !fields.isEmpty() && !isCell(fields.first()) &&
                                        fields.first()->is(State::Multiline);
            if (fields.size() == 1 && !isSheetsEditor)
                return {treeSample, fields.first()};
        }
        return {};
    }

    SampledElement changedPassword() const {
        for (const TreeSample* treeSample : sinceItBegan()) {
            auto fields = treeSample->view.tree.all([&](const Node& node) {
                return node.is(State::Password) && node.handle != m_left && hasChanged(node);
            });
            if (!fields.isEmpty())
                return {treeSample, fields.first()};
        }
        return {};
    }

    bool showsPasswordField() const {
        return std::ranges::any_of(sinceItBegan() + QList{m_before}, [](const TreeSample* treeSample) {
            return treeSample && treeSample->view.tree.first(holdsSecret);
        });
    }

    // How much of the text stands before the caret.
    qsizetype charactersShown(const Node& field) const {
        const QString upToCaret = field.value.value_or("").left(
            field.selectedLength > 0 ? field.length - field.selectedLength : field.caret);
        qsizetype shown = m_text.size();
        while (shown > 0 && !upToCaret.endsWith(m_text.first(shown)))
            --shown;
        // A field that rewrites what it gets shows it all in its own way.
        return shown == 0 && m_gestureContext.settled() ? m_text.size() : shown;
    }

    // The field as it was before, since that is how a replay will meet it.
    SampledElement asItWas(const SampledElement& field) const {
        const Node* old = m_before ? m_before->view.tree.withHandle(field.node->handle) : nullptr;
        return old && !field.node->is(State::Multiline) ? SampledElement{m_before, old} : field;
    }

    Typed secretIn(const SampledElement& field) const {
        return {asItWas(field), StepBuffer::Secrecy::Password, m_text};
    }

    // The window may have closed before the last characters were seen.
    Typed plainIn(const SampledElement& field, qsizetype shown) const {
        const Node& node = *field.node;
        const bool cameWithTyping = m_before && m_before->began > m_gestureContext.previousEnd + 200ms &&
                                    !m_before->view.tree.withHandle(node.handle);
        if (cameWithTyping)
            return {};
        QString text = node.value.value_or("");
        if (!isLine(node) || node.length > text.size())
            return {asItWas(field)};
        if (shown < m_text.size() && node.selectedLength > 0)
            text.replace(node.caret == node.selectedLength || node.caret + node.selectedLength > text.size()
                             ? node.caret - node.selectedLength
                             : node.caret,
                         node.selectedLength, m_text.sliced(shown));
        else if (shown < m_text.size())
            text.insert(std::min<qsizetype>(node.caret, text.size()), m_text.sliced(shown));
        return {asItWas(field), StepBuffer::Secrecy::Plain, text};
    }

    const GestureContext& m_gestureContext;
    const QString& m_text;
    const QString& m_left;
    const TreeSample* m_before;
};

} // namespace

Typed traceTyping(const GestureContext& gestureContext, const QString& left) {
    return Trace(gestureContext, left).run();
}

} // namespace clawd
