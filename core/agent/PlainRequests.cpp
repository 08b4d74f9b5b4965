#include "core/agent/PlainRequests.h"

#include "core/agent/TaskWords.h"
#include "core/model/KeyChord.h"

#include <QRegularExpression>

namespace clawd {

namespace {

using Clause = QList<Word>;

QList<Clause> clausesOf(const QList<Word>& words) {
    QList<Clause> clauses(1);
    for (const Word& word : words) {
        const bool joins = word.isOneOf({"and", "then"});
        if (!joins)
            clauses.last() << word;
        if ((joins || word.endsClause) && !clauses.last().isEmpty())
            clauses.emplace_back();
    }
    clauses.removeIf([](const Clause& clause) { return clause.isEmpty(); });
    return clauses;
}

// "a poem" and "my name in the first field" describe a text rather than give it.
bool isLiteral(const Clause& words, bool mayCompose) {
    static const QStringList describing =
        QString("a an the my your our his her their its it this that these those some something anything "
                "today today's what how about in into on onto to at for from with as of if unless until before "
                "after twice times again down back out up")
            .split(' ');
    if (words.size() == 1 && words.first().isQuoted)
        return true;
    const bool looksGiven = !words.first().text.front().isLower() || words.first().isOneOf({"hello", "hi"});
    const bool counts = words.size() > 1 && words.first().text.front().isDigit();
    return (looksGiven || !mayCompose) && !(counts && mayCompose) &&
           std::ranges::none_of(words,
                                [](const Word& word) { return word.isQuoted || word.isOneOf(describing); });
}

Clause withoutArticleAnd(const QStringList& nouns, Clause words) {
    if (words.size() > 1 && words.first().isOneOf({"the"}))
        words.removeFirst();
    if (words.size() > 1 && words.last().isOneOf(nouns))
        words.removeLast();
    return words;
}

std::optional<PlannedCall> planClause(const QString& task, const Clause& clause,
                                      const std::function<bool(const QString&)>& isApplication) {
    const Word& verb = clause.first();
    const bool hasParticle = clause.size() > 2 && (verb.isOneOf({"go", "switch", "navigate"})
                                                       ? clause[1].isOneOf({"to"})
                                                       : verb.isOneOf({"click"}) && clause[1].isOneOf({"on"}));
    const Clause rest = clause.mid(hasParticle ? 2 : 1);
    if (rest.isEmpty() || rest.first().text.isEmpty())
        return std::nullopt;
    const QString text = spanOf(task, rest);
    const QString app = spanOf(task, withoutArticleAnd({"app", "application", "window"}, rest));
    static const QRegularExpression address(R"(\Ahttps?://\S+\z)");
    if (verb.isOneOf({"open", "go", "navigate", "visit"}) && text.contains(address))
        return PlannedCall{"navigate_browser", {{"url", text}}};
    if (verb.isOneOf({"open", "launch", "start"}) && isApplication(app))
        return PlannedCall{"open_app", {{"name", app}}};
    if (verb.isOneOf({"focus", "switch"}) && isApplication(app))
        return PlannedCall{"focus_window", {{"processName", app}}};
    if (verb.isOneOf({"type", "write"}) && isLiteral(rest, verb.isOneOf({"write"}))) {
        // "Hello!" keeps its mark; a full stop ends the request.
        const bool exclaims = !rest.last().isQuoted && task.mid(rest.last().to, 1) == "!";
        return PlannedCall{"type_text", {{"text", exclaims ? text + '!' : text}}};
    }
    // "Ctrl+S" is written as the keys are printed, and means no Shift.
    const QString keys = spanOf(task, withoutArticleAnd({"key"}, rest));
    if (verb.isOneOf({"press", "hit"}) && KeyChord::parse(keys))
        return PlannedCall{"key_press", {{"key", keys.contains('+') ? keys.toLower() : keys}}};
    if (const Clause label = withoutArticleAnd({"button"}, rest);
        verb.isOneOf({"click"}) && isLiteral(label, true))
        return PlannedCall{"smart_click", {{"target", spanOf(task, label)}, {"timeout", 3000}}};
    return std::nullopt;
}

} // namespace

QList<PlannedCall> planPlainRequest(const QString& task,
                                    const std::function<bool(const QString&)>& isApplication) {
    QList<PlannedCall> plan;
    for (const Clause& clause : clausesOf(wordsOfTask(task))) {
        const auto call = planClause(task, clause, isApplication);
        if (!call)
            return {};
        plan << *call;
    }
    return plan;
}

} // namespace clawd
