#include "core/base/Text.h"
#include "core/tools/Common.h"

namespace clawd {
namespace {

constexpr qsizetype clipboardBudget = 100'000;

Result<ToolReply> readClipboard(const ToolServices& services, const Arguments& arguments,
                                const Context& context) {
    TRY_SET(const QString text, services.observer.readPorts().clipboard.text(context));
    TRY_SET(const qsizetype start, startOfPage(arguments, text.size()));
    const QString page = leftWhole(text.sliced(start), clipboardBudget);
    ToolReply reply(text.isEmpty() ? "(clipboard empty or non-text)" : page);
    reply.data = QJsonObject{{"text", page}};
    noteRest(reply, start + page.size(), text.size(), clipboardBudget);
    return reply;
}

Result<ToolReply> writeClipboard(const ToolServices& services, const Arguments& arguments,
                                 const Context& context) {
    const QString text = arguments["text"].toString();
    TRY_SET(const Report report, services.perform(WriteClipboard{text}, context));
    return actionReply(QString("Clipboard set (%1 chars)").arg(text.size()), report);
}

} // namespace

void addClipboardTools(ToolRegistry& registry, const ToolServices& services) {
    using enum ToolSpec::Kind;
    registry.add({"read_clipboard",
                  "clipboard",
                  Reads,
                  "The clipboard's text, as it is.",
                  {cursorParam()},
                  bound(readClipboard, services)});
    registry.add({"write_clipboard",
                  "clipboard",
                  Acts,
                  "Replaces the clipboard with text.",
                  {{.name = "text",
                    .description = "What to put there.",
                    .required = true,
                    .longest = 4'000'000,
                    .use = Param::Use::Copied}},
                  bound(writeClipboard, services)});
}

} // namespace clawd
