#pragma once

#include "core/ports/acting/AssistantPort.h"
#include "core/ports/reading/WindowCamera.h"
#include "core/ports/showing/MarkBoard.h"
#include "core/tools/Tools.h"

#include <mutex>

namespace clawd {

// A host's own desktop: it points with the overlay, and acts through the gate.
class DesktopAssistantPort : public AssistantPort {
public:
    DesktopAssistantPort(const ToolServices& services, WindowCamera& camera, MarkBoard& board)
        : m_services(services), m_camera(camera), m_board(board) {}

    Result<AssistantSnapshot> look(Pictures pictures, const Context& context) override;
    Result<MarkedTarget> find(const AssistantSnapshot& snapshot, const Mark& mark,
                              const Context& context) override;
    Status point(const MarkedTarget& marked, bool mayRaise, const Context& context) override;
    Status type(const MarkedTarget& marked, const QString& text, const Context& context) override;

    // Gives the keyboard back to the frontmost application, if one of our windows has taken it.
    Status returnFocus(const Context& context);

private:
    // Moved along with its window.
    Result<MarkedTarget> followed(MarkedTarget marked) const;

    const ToolServices& m_services;
    WindowCamera& m_camera;
    std::mutex m_cameraTurn;
    MarkBoard& m_board;
};

} // namespace clawd
