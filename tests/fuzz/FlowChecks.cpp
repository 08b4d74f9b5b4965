#include "core/base/Files.h"
#include "core/guides/FlowCheck.h"
#include "core/guides/Sentences.h"
#include "core/guides/files/FlowFile.h"
#include "runs/rows/RowPlan.h"
#include "tests/fuzz/Checks.h"

#include <QTemporaryDir>

namespace clawd::fuzz {

void checkFlowFile(const QByteArray& input) {
    const auto flow = parseFlow(input, "flow.yaml");
    if (!flow) {
        insist(flow.error().message.startsWith("flow.yaml"), "A mistake names its file");
        return;
    }
    (void)checkFlow(*flow);
    for (const ListedStep& listed : flow->allSteps())
        sentenceOf(*listed.step, *flow);
    const auto stored = Recording::fromJson(flow->name, flow->toJson());
    insist(stored && stored->toJson() == flow->toJson(), "A flow that is installed opens as it was");
    const auto again = parseFlow(flowYaml(*flow), "flow.yaml");
    insist(again && again->toJson() == flow->toJson(), "An export loses nothing");
}

void checkTemplate(const QByteArray& input) {
    const QString text = QString::fromUtf8(input);
    for (const Template::Syntax syntax : {Template::Syntax::Text, Template::Syntax::Pattern})
        for (const Template& made : {Template::literal(text, syntax), Template::parse(text, syntax)})
            insist(Template::parse(made.source(), syntax) == made, "A template reads back as itself");
    (void)isLess(text.section(' ', 0, 0), text.section(' ', 1));
}

void checkSheet(const QByteArray& input) {
    static const QTemporaryDir folder;
    static const Recording flow = *parseFlow(
        "parameters: [a, {name: b, type: number}, {name: c, type: date}]\nsteps: [copy: '{a}{b}{c}']",
        "flow.yaml");
    QFile file(folder.filePath("rows.csv"));
    insist(file.open(QIODevice::WriteOnly) && file.write(input) == input.size() && file.flush(),
           "The sheet can be written");
    const RowPlan plan = RowPlan::make(flow, {file.fileName()}).valueOr({});
    QSet<QString> ids;
    for (qsizetype row = 0; row < plan.rows.size(); ++row) {
        ids << plan.rows[row].id;
        insist(plan.cellsOf(row).size() == plan.sheet.columns.size(), "A row has a cell for each column");
        for (qsizetype index = 0; index < plan.parameters.size() && plan.rows[row].problem.isEmpty(); ++index)
            insist(bool(checkedValue(plan.rows[row].values[index], plan.parameters[index].type, {})),
                   "A row that fits has values of their types");
    }
    insist(ids.size() == plan.rows.size(), "Each row has an id of its own");
}

} // namespace clawd::fuzz
