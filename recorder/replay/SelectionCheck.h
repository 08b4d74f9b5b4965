#pragma once

#include "core/tools/ElementActions.h"
#include "recorder/identity/RecordedText.h"

namespace clawd {

// A command applies to what is selected, and a list that refreshes may select something else.
class SelectionCheck {
public:
    explicit SelectionCheck(const ParameterValues& values) : m_values(values) {}

    // `target` is the step's element in `tree`, or null.
    void noteDone(const Step& step, const Node* target, const Snapshot& tree);
    // Fails if the step is a command, and the list no longer has the clicked item selected. Or if it is to
    // type over a selection, and there is none; or if the replay would begin by typing over one.
    Status checkBefore(const Step& step, const Snapshot& tree) const;
    bool isWatching() const { return m_clicked.has_value(); }

private:
    struct ClickedItem {
        QString list; // Its handle.
        QString name;
    };

    const ParameterValues& m_values;
    std::optional<ClickedItem> m_clicked;
    bool m_hasSentInput = false;
};

// A range or an arrow key reaches other rows once the list holds others. `item` is the step's target.
Status awaitRecordedSelection(const Step& step, const LocatedElement& item, const ElementActions& actions,
                              Millis timeout);

} // namespace clawd
