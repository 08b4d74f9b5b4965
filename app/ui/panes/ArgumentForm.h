#pragma once

#include "core/runtime/Tool.h"

#include <QCoreApplication>
#include <QWidget>

namespace clawd {

// A field for each of a tool's parameters. It checks nothing: the dispatcher does, as for any caller.
class ArgumentForm : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ArgumentForm)

public:
    // `submit` is called for Enter in a field.
    ArgumentForm(const ToolSpec& tool, std::function<void()> submit);

    // Fields that were left empty are left out.
    QJsonObject arguments() const;

private:
    QWidget* makeField(const Param& param);
    static QString hintFor(const Param& param);

    std::function<void()> m_submit;
    QList<std::pair<Param, std::function<QString()>>> m_fields;
};

} // namespace clawd
