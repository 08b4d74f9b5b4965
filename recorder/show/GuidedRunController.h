#pragma once

#include "core/ports/reading/InputWatcher.h"
#include "core/ports/showing/MarkBoard.h"
#include "recorder/replay/Replayer.h"

namespace clawd {

struct GuidedRunState {
    QString caller;
    int step = 0; // 0 while no recording is being shown.
    int total = 0;
    QString instruction; // It never holds a secret.
    QString problem;     // What stands in the way.
    bool helping = false;
    StepGeometry stepGeometry;

    bool operator==(const GuidedRunState&) const = default;
};

// "Show me": leads a person through a recording, one recording at a time. Safe to use from any thread.
class GuidedRunController {
public:
    GuidedRunController(const ToolServices& services, Replayer& replayer, InputWatcher& input, MarkBoard& board)
        : m_services(services), m_replayer(replayer), m_input(input), m_board(board) {}

    // Lasts as long as the person takes. It holds the lease only while it does a step for them.
    Result<ToolReply> teach(const ReplayRequest& request, const Context& context);

    enum class StepRequest { Skip, Help };
    // It names the step that the person saw, so that it cannot land on the next.
    void ask(StepRequest request, int step);
    void stop();

    // Called on the job's thread, and must not wait. Set it before any job runs.
    void listen(std::function<void(const GuidedRunState&)> listener) { m_listener = std::move(listener); }

private:
    friend class GuidedRun;
    std::optional<StepRequest> takeRequest(int step);

    const ToolServices& m_services;
    Replayer& m_replayer;
    InputWatcher& m_input;
    MarkBoard& m_board;
    std::function<void(const GuidedRunState&)> m_listener = [](const GuidedRunState&) {};
    std::mutex m_running;
    std::mutex m_mutex;
    std::optional<std::pair<StepRequest, int>> m_request;
    std::stop_source m_stop;
};

} // namespace clawd
