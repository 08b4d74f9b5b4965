#include "app/ui/editor/VariableList.h"

#include "app/ui/kit/Controls.h"
#include "core/base/Text.h"

#include <QHeaderView>
#include <QStandardItemModel>

namespace clawd {

VariableList::VariableList(RecordingEditor& editor) {
    auto* model = new QStandardItemModel(this);
    model->setHorizontalHeaderLabels({tr("Parameter or variable"), tr("Value")});
    QTreeView* list = makeList(tr("Parameters and variables"));
    list->setObjectName("variables");
    list->setModel(model);
    list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    makeColumn(this)->addWidget(list);

    const auto add = [model, &editor](const QString& name, const QString& otherwise) {
        const bool hasValue = editor.values().contains(name);
        auto* value = new QStandardItem(
            leftWhole(editor.values().value(name, otherwise), 1000).replace('\n', QChar(0x21b5)));
        value->setData(int(hasValue ? Tone::Plain : Tone::Quiet), toneRole);
        model->appendRow({new QStandardItem(name), value});
    };
    const auto fill = [model, &editor, add] {
        model->setRowCount(0);
        const Recording& job = editor.recording();
        QStringList variables = job.variableNames().values() + editor.values().keys();
        for (const Parameter& parameter : job.parameters) {
            variables.removeAll(parameter.name);
            add(parameter.name, parameter.secret ? tr("(secret)") : parameter.fallback);
        }
        variables.sort();
        variables.removeDuplicates();
        for (const QString& name : std::as_const(variables))
            add(name, tr("(no value yet)"));
    };
    editor.changed.add(this, fill);
    fill();
}

} // namespace clawd
