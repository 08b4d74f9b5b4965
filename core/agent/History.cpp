#include "core/agent/History.h"

#include "core/agent/AgentPrompt.h"
#include "core/base/Files.h"
#include "core/base/Text.h"

namespace clawd {
namespace {

// All in characters.
constexpr qsizetype roomForResults = 24'000;
constexpr qsizetype roomForResultsAtStart = 6000;
constexpr qsizetype longestHistory = 60'000;
constexpr qsizetype costOfPicture = 6000;

QString cutTo(const QString& text, qsizetype room) {
    return text.size() > room ? leftWhole(text, room) + "\n(cut)" : text;
}

} // namespace

void History::add(Round round) {
    // The APIs refuse an empty turn.
    if (round.reply.text.trimmed().isEmpty() && round.reply.calls.isEmpty())
        round.reply = {ModelMessage::From::Model, "(nothing)"};
    for (CallResult& result : round.results)
        result.text = cutTo(result.text, roomForResults / round.results.size());
    m_messages << round.reply << ModelMessage{.text = round.remark, .results = round.results};
    m_lines += round.lines;
    m_last = std::move(round);
}

void History::show(const QString& screen, const QList<QByteArray>& pictures) {
    m_messages.last().text = (m_messages.last().text + "\n\n" + screen).trimmed();
    m_messages.last().pictures = pictures;
}

bool History::isTooLong() const {
    qsizetype size = 0;
    for (const ModelMessage& message : m_messages) {
        size += message.text.size() + costOfPicture * message.pictures.size();
        for (const CallResult& result : message.results)
            size += result.text.size();
        for (const ModelCall& call : message.calls)
            size += compactJson(call.arguments.value_or(QJsonObject())).size();
    }
    return size > longestHistory;
}

void History::restart() {
    QStringList results;
    for (const CallResult& result : std::as_const(m_last.results))
        results << cutTo(result.text, roomForResultsAtStart / m_last.results.size());
    QStringList parts{m_opening};
    if (!m_lines.isEmpty())
        parts << "Your calls so far, which you must not repeat:\n" + asData(m_lines.join('\n'));
    if (!results.isEmpty())
        parts << "What the last gave:\n" + asData(results.join('\n'));
    m_messages = {{.text = (parts << m_last.remark).join("\n\n")}};
}

} // namespace clawd
