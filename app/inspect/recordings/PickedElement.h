#pragma once

#include "app/inspect/InspectorReads.h"
#include "core/tools/Conditions.h"

#include <QCoreApplication>

namespace clawd {

// What a person has pointed at, and the steps that can be made of it.
class PickedElement {
    Q_DECLARE_TR_FUNCTIONS(PickedElement)

public:
    // These two may run OCR, so they are for workers.
    static Result<PickedElement> onDesktop(const UiServices& uiServices,
                                           const inspectorReads::PointerTarget& pointed,
                                           const Context& context);
    // `handle` is empty for a line of text that the tree lacks.
    static PickedElement inView(const UiServices& uiServices, const View& view, const Frame& frame,
                                const QString& handle, ScreenPoint point, const Context& context);

    // A step that was not recorded becomes a click.
    Status retarget(Step& step, Recording& recording) const;
    Result<Step> check(Recording& recording) const;
    Result<Step> read(Recording& recording) const;
    // As a written step or a condition would name it.
    Result<TargetQuery> query() const;

    const Window& window() const { return m_window; }
    // What a reading would give now, as far as the tree says.
    QString text() const { return m_node ? textOf(*m_node) : QString(); }

private:
    Window m_window;
    ScreenPoint m_point;
    std::optional<Node> m_node;
    DescribedTarget m_asTarget;
    DescribedTarget m_asValue;
};

} // namespace clawd
