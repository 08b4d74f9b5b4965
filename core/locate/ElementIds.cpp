#include "core/locate/ElementIds.h"

#include <QRegularExpression>

namespace clawd {

QString ElementIds::identityOf(const Node& node, const Snapshot& tree) {
    // Only its row tells one of several Delete buttons from the others.
    const auto isTwin = [&](const Node& other) {
        return other.role == node.role && other.name == node.name && other.handle != node.handle;
    };
    const QString row =
        node.role == Role::Button && tree.first(isTwin) ? tree.rowTextsOf(node).value(0) : QString();
    return QString("%1 %2 %3\n%4").arg(node.handle, roleName(node.role), node.name.left(200), row.left(200));
}

bool ElementIds::isGenerated(const QString& id) {
    static const QRegularExpression shape(R"(\Ae[0-9]+\z)");
    return shape.match(id).hasMatch();
}

QString ElementIds::inBrief(const QString& id) {
    return id.isEmpty() ? id : (isGenerated(id) ? " " : " id:") + id;
}

QString ElementIds::idOf(const View& view, const Node& node) {
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_.-]{1,40}\z)");
    const bool hasOwn = plain.match(node.ownId).hasMatch() && !isGenerated(node.ownId) &&
                        view.tree.all([&](const Node& other) { return other.ownId == node.ownId; }).size() == 1;
    const QString identity = identityOf(node, view.tree);
    const std::scoped_lock lock(m_mutex);
    QString id = node.ownId;
    if (!hasOwn) {
        const QString* known = m_idByIdentity.object(identity);
        id = known ? *known : newId();
        m_idByIdentity.insert(identity, new QString(id));
    }
    m_knownById.insert(id, new Known{view.window.id, identity});
    return id;
}

std::optional<ElementIds::Known> ElementIds::lookUp(const QString& id) {
    const std::scoped_lock lock(m_mutex);
    const Known* known = m_knownById.object(id);
    return known ? std::optional(*known) : std::nullopt;
}

} // namespace clawd
