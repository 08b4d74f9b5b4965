#include "core/base/Files.h"
#include "core/guides/FlowCheck.h"
#include "core/guides/Sentences.h"
#include "core/guides/files/FlowFile.h"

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

} // namespace clawd::fuzz
