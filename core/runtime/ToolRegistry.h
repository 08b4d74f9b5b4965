#pragma once

#include "core/runtime/Tool.h"

namespace clawd {

// Filled by the wiring before any call, and only read after that.
class ToolRegistry {
public:
    void add(ToolSpec tool, ToolTraits traits = {}) {
        tool.traits |= traits;
        m_tools << std::move(tool);
    }
    // For tools that come and go. It is asked at each use, on any thread.
    using Source = std::function<QList<ToolSpec>()>;
    void setChangingTools(Source source) { m_changingTools = std::move(source); }

    QList<ToolSpec> all() const { return m_tools + m_changingTools(); }
    QStringList names() const;
    QStringList categories() const;
    Result<ToolSpec> find(const QString& name) const;

private:
    QList<ToolSpec> m_tools;
    Source m_changingTools = [] { return QList<ToolSpec>(); };
};

} // namespace clawd
