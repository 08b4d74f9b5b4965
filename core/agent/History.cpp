#include "core/agent/History.h"

#include "core/base/Text.h"

namespace clawd {
namespace {

// Characters that a round's results may take. Older rounds get fewer.
qsizetype roomForResults(qsizetype age) {
    if (age == 1)
        return 32'000;
    return age <= 3 ? 6000 : 600;
}

} // namespace

void History::add(Round round) {
    // Both APIs refuse an empty turn.
    if (round.reply.text.trimmed().isEmpty() && round.reply.calls.isEmpty())
        round.reply.text = "(nothing)";
    m_rounds << round;
    constexpr qsizetype mostRounds = 12;
    if (m_rounds.size() > mostRounds)
        m_forgotten += m_rounds.takeFirst().lines;
}

QList<ModelMessage> History::messages(const QString& screen, const QList<QByteArray>& pictures) const {
    QList<ModelMessage> all{{.text = m_opening}};
    if (!m_forgotten.isEmpty())
        all.first().text += "\n\nYour earlier calls:\n" + m_forgotten.join('\n');
    for (qsizetype index = 0; index < m_rounds.size(); ++index) {
        const Round& round = m_rounds[index];
        ModelMessage answer{.text = round.remark, .results = round.results};
        const qsizetype age = m_rounds.size() - index;
        const qsizetype room = roomForResults(age) / std::max<qsizetype>(answer.results.size(), 1);
        for (CallResult& result : answer.results)
            if (result.text.size() > room)
                result.text = leftWhole(result.text, room) + "\n(cut)";
        all << round.reply << answer;
    }
    all.last().text = (all.last().text + "\n\n" + screen).trimmed();
    all.last().pictures = pictures;
    return all;
}

} // namespace clawd
