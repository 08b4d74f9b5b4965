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

    const QList<ToolSpec>& all() const { return m_tools; }
    QStringList names() const;
    QStringList categories() const;
    Result<const ToolSpec*> find(const QString& name) const;

private:
    QList<ToolSpec> m_tools;
};

} // namespace clawd
