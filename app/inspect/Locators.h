#pragma once

#include "app/inspect/CallLine.h"
#include "app/inspect/Inspection.h"
#include "core/locate/ElementIds.h"

namespace clawd {

// One way for a tool call to name what is selected.
struct LocatorChoice {
    enum class Kind { OwnId, Name, RoleAndName, SessionId, OcrText, Position };
    Kind kind = Kind::Position;
    QString text;
    int matches = 1;
    bool reliable = true; // It leads to the selection and to nothing else.
    ToolCall click;
    std::optional<ToolCall> type; // Lacks its "text".
    QString python; // The selection as a locator of the Python client. Empty if none finds it alone.

    bool operator==(const LocatorChoice& other) const {
        return kind == other.kind && text == other.text && matches == other.matches &&
               reliable == other.reliable;
    }
};

// The most durable first. Matches are counted as the tools would count them. `node` is of the scene's tree.
QList<LocatorChoice> locatorsFor(const Scene& scene, const OcrResult& reading, const Node* node,
                                 const OcrLine* line, ElementIds& ids);

// Brings the window to the front.
ToolCall focusCall(const Window& window);

} // namespace clawd
