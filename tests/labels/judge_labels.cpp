#include "core/safety/Policy.h"

#include <iostream>

using namespace clawd;

namespace {

// Whether a click on the first button asks.
bool asks(const QString& question, const QStringList& buttons) {
    Target target{.view = {{.id = 1, .kind = question.isEmpty() ? WindowKind::Normal : WindowKind::Dialog}},
                  .handle = buttons.first()};
    QList<Node>& nodes = target.view.tree.nodes;
    nodes << Node{.role = Role::Window, .window = 1, .end = int(buttons.size()) + 2}
          << Node{.role = Role::Text, .name = question, .window = 1, .parent = 0, .end = 2};
    for (const QString& name : buttons)
        nodes << Node{.handle = name,
                      .role = Role::Button,
                      .name = name,
                      .window = 1,
                      .parent = 0,
                      .end = int(nodes.size()) + 1};
    static const Policy policy(RiskWords(), {}, {});
    return policy.judge(Operate(), target).tier == RiskTier::Confirm;
}

} // namespace

// Reads lines of "label TEXT" or "question TEXT", and prints 1 for each that asks and 0 for the others.
int main() {
    for (std::string line; std::getline(std::cin, line);) {
        const QString text = QString::fromStdString(line).section(' ', 1);
        std::cout << (line.starts_with("label") ? asks({}, {text}) : asks(text, {"Yes", "No"})) << '\n';
    }
}
