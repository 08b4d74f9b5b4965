#pragma once

#include "core/guides/GuideStore.h"

namespace clawd {

// Makes a flow ready to run: loads the flows that it calls, and checks them all. Use one for each flow.
class FlowLoader {
public:
    explicit FlowLoader(const GuideStore& guides) : m_guides(guides) {}

    // `guide` is the key of the flow's own, where names are looked for first. It is empty for a file.
    Result<Recording> load(Recording flow, const QString& guide);

    static constexpr qsizetype mostFlows = 100;

private:
    Result<std::shared_ptr<const Recording>> loadCalled(const QString& name, const Recording& caller,
                                                        const QString& guide);

    const GuideStore& m_guides;
    QHash<QString, std::shared_ptr<const Recording>> m_loaded; // These two go by `identityOf`.
    QStringList m_callers;
};

} // namespace clawd
