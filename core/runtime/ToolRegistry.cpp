#include "core/runtime/ToolRegistry.h"

#include "core/base/Text.h"

namespace clawd {

QStringList ToolRegistry::names() const {
    QStringList list;
    for (const ToolSpec& tool : all())
        list << tool.name;
    return list;
}

QStringList ToolRegistry::categories() const {
    QStringList list;
    for (const ToolSpec& tool : all())
        list << tool.category;
    list.removeDuplicates();
    return list;
}

Result<ToolSpec> ToolRegistry::find(const QString& name) const {
    if (const auto found = std::ranges::find(m_tools, name, &ToolSpec::name); found != m_tools.end())
        return *found;
    for (const ToolSpec& tool : m_changingTools())
        if (tool.name == name)
            return tool;
    return Error{ErrorCode::NotFound, QString("There is no tool called %1.").arg(quoted(name)),
                 QString("Nearest: %1.").arg(nearest(name, names(), 3).join(", "))};
}

} // namespace clawd
