#pragma once

#include "core/ports/acting/ActionPorts.h"
#include "core/ports/reading/TreeProbe.h"
#include "core/ports/reading/TreeReader.h"

#include <mutex>

namespace clawd::win {

struct ElementCalls;

// Every call to an application is made on a thread of its own, which is given up if the application hangs.
class Trees : public TreeReader, public ElementOperator, public TreeProbe {
public:
    Trees();

    Status available() override;
    Result<Snapshot> read(const Window& window, const QList<Window>& popups, TreeScope reach,
                          const Context& context) override;
    Result<QString> fullText(const Node& node, const Context& context) override;
    Result<FieldState> fieldState(const Node& field, const Context& context) override;
    Result<QString> handleAt(const Snapshot& tree, const Node& near, ScreenPoint point,
                             const Context& context) override;
    Result<QList<KeyBinding>> keyBindings(const QList<const Node*>& nodes, const Context& context) override;

    Status operate(const Node& node, const Operate& operation, const Context& context) override;

    Status follow(qint64 pid, std::function<void()> changed, const Context& context) override;
    void stopFollowing() override;
    Result<QStringList> actionsOf(const Node& node, const Context& context) override;
    QList<Trial> tryInterfaces(const Window& window, const QString& field, const QString& button) override;

private:
    class RecentReads;
    template <typename Value>
    Result<Value> ask(const Node& node, std::function<Result<Value>(const ElementCalls&)> question,
                      const Context& context);

    // Shared with the threads, which may outlive this.
    const std::shared_ptr<RecentReads> m_reads;
    std::mutex m_mutex;
    qint64 m_followed = 0;
    Subscription m_events;
};

} // namespace clawd::win
