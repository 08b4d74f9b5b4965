#include "core/runtime/ToolRegistry.h"

#include "core/base/Text.h"

namespace clawd {

QStringList ToolRegistry::names() const {
    QStringList list;
    for (const ToolSpec& tool : m_tools)
        list << tool.name;
    return list;
}

QStringList ToolRegistry::categories() const {
    QStringList list;
    for (const ToolSpec& tool : m_tools)
        list << tool.category;
    list.removeDuplicates();
    return list;
}

Result<const ToolSpec*> ToolRegistry::find(const QString& name) const {
    const auto found = std::ranges::find(m_tools, name, &ToolSpec::name);
    if (found == m_tools.end())
        return Error{ErrorCode::NotFound, QString("There is no tool called %1.").arg(quoted(name)),
                     QString("Nearest: %1.").arg(nearest(name, names(), 3).join(", "))};
    return &*found;
}

} // namespace clawd
