#pragma once

#include "core/locate/ElementIds.h"
#include "core/safety/Surface.h"
#include "core/verify/OutcomeVerifier.h"

namespace clawd {

// Observes a desktop window after one input, for the verifier. Construct it just before the input is sent.
class WindowWatch {
public:
    WindowWatch(const Observer& observer, ElementIds& ids, const Effect& effect, const Target& before,
                const Context& context);

    // Call it once the input has been sent.
    Result<Report> report(OutcomeVerifier& verifier, OutcomeWait wait);

    // Empty unless the field has completed the typed text.
    QList<KeyChord> keysToDropCompletion() const { return m_keysToDropCompletion; }

private:
    Result<Outcome> awaitOutcome(OutcomeVerifier& verifier, OutcomeWait wait);
    Result<Observation> observe();
    Result<Target> readWindow() const;
    // Empty where the field cannot be read back.
    std::optional<bool> holdsTypedText(const Node* field, const Snapshot& tree);
    void readDrawnField(const Target& now, Observation& seen);
    std::optional<bool> holdsCommittedText(const Snapshot& tree) const;
    bool hasFocusSettled() const;
    // A replay keeps the changes as evidence, for people.
    bool wantsCompact() const { return m_context.caller.wantsCompact && !m_context.replay; }

    const Observer& m_observer;
    ElementIds& m_ids;
    const Effect& m_effect;
    const TypeText* const m_typing; // Null for other effects.
    const Target& m_before;
    const Context& m_context;
    QString m_textBefore;
    quint64 m_clipboardBefore = 0;
    // Set if the effect closes a cell's editor.
    struct CellCommit {
        QString cell; // A handle.
        QString text;
    };
    std::optional<CellCommit> m_commit;
    bool m_isFirstObservation = true;
    QString m_displacer; // A label; see displacerOf.

    // As of the last observation.
    qsizetype m_nodeCount = 0;
    int m_fieldLength = -1; // In characters; for a drawn field, in pixels.
    WindowId m_focusedWindow = 0;
    QList<KeyChord> m_keysToDropCompletion;
    std::optional<QString> m_heldText;
    std::optional<QString> m_focusTakenBy; // A label.
};

} // namespace clawd
