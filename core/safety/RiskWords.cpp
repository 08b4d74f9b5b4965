#include "core/safety/RiskWords.h"

#include "core/base/Text.h"
#include "core/safety/Vocabulary.h"

namespace clawd {
namespace {

// Punctuation ends the reach of a negation, as in "No, delete it".
QString plainClauses(QString text) {
    static const QRegularExpression pause(R"([,;:]\s|\s[-–—&+/]\s|[，、(])");
    return Phrases::plain(text.replace(pause, " and "));
}

// East Asian labels carry their mnemonic in brackets.
QString withoutMnemonic(QString label) {
    static const QRegularExpression mnemonic(R"(\(_?&?[A-Za-z]\))");
    return label.remove(mnemonic);
}

QString plainLabel(const QString& label) {
    return Phrases::plain(withoutMnemonic(label));
}

bool hasAmount(const QString& text) {
    // Not a spreadsheet's $A$1.
    static const QString currency = R"((?:\p{Sc}|\b(?:USD|EUR|GBP|CHF|CAD|AUD|JPY|CNY|INR|BRL|PLN|SEK|BTC)\b))";
    static const QRegularExpression amount(
        QString(R"((?<!\$[A-Z])(?<!\$[A-Z]{2})%1\s?\d|\d\s?(?:%1|[元円원]|(?:dollars?|euros?|zł|kr|руб)\b))")
            .arg(currency),
        QRegularExpression::UseUnicodePropertiesOption);
    return amount.match(text).hasMatch();
}

bool isNegated(const QString& clause, qsizetype position) {
    return vocabulary::negationsBefore.occurIn(clause.first(position)) ||
           vocabulary::negationsAfter.occurIn(clause.sliced(position));
}

bool hasHarmlessObject(const QString& clause, qsizetype position, const vocabulary::Risk& risk) {
    if (risk.name == "delete" && vocabulary::storedThings.occurIn(clause))
        return false;
    // The verb is blotted out, since "Format" in "Format disk" is no object. Nor is it in "Send in this
    // format".
    const QString rest = vocabulary::prepositions.split(clause.sliced(position + 1)).first();
    return risk.objects.occurIn(clause.first(position) + '-' + rest.sliced(1));
}

QStringList sentencesOf(const QString& text) {
    static const QRegularExpression boundary(R"((?<=[.!?])\s+|(?<=[。！？])|\n)");
    return text.split(boundary, Qt::SkipEmptyParts);
}

bool isQuestion(const QString& sentence) {
    return sentence.contains('?') || sentence.contains(u'？');
}

const QRegularExpression quotedName(R"("[^"]*"|[“„][^“”]*[”“]|‘[^‘’]*’|«[^«»]*»|»[^«»]*«|「[^」]*」)");

// A name in quotes may be anything, as in `Delete "filter"?` and `Open "Pay slips"?`.
QString withoutNames(QString text) {
    return text.replace(quotedName, " it ");
}

// To lose only the formatting is to lose no work.
bool warnsOfLoss(const QString& text) {
    return vocabulary::losses.occurIn(text) &&
           (!vocabulary::formatting.occurIn(text) || vocabulary::work.occurIn(text));
}

// Yes takes the first choice of "Save the changes or discard them?".
bool offersSafeChoiceFirst(const QString& question) {
    QStringList sentences = sentencesOf(withoutNames(question));
    const auto asked = std::ranges::find_if(sentences, isQuestion);
    if (asked == sentences.end())
        return false;
    const QStringList choices = vocabulary::alternatives.split(Phrases::plain(*asked));
    if (choices.size() < 2 || !vocabulary::safeChoices.occurIn(choices.first()))
        return false;
    // In "Keep the photos or videos and delete the rest?" there is no second choice.
    const QString second = vocabulary::conjunctions.split(choices[1]).first();
    const RiskWords words;
    *asked = choices.first() + '?';
    return !words.stakesOf(second + '?').risk.isEmpty() && words.stakesOf(sentences.join('\n')).risk.isEmpty();
}

} // namespace

RiskWords::RiskWords(const QMap<QString, QStringList>& additions) {
    for (auto [risk, phrases] : additions.asKeyValueRange()) {
        QStringList plain;
        for (const QString& phrase : phrases)
            plain << wordsOf(phrase).join(' ');
        m_additions.emplace_back(risk, Phrases(plain.join(',')));
    }
}

QString RiskWords::find(const QString& text, Forms forms) const {
    // The person's own words ask whatever stands around them.
    for (const auto& [risk, phrases] : m_additions)
        if (phrases.occurIn(text))
            return risk;
    QString literal = vocabulary::idioms.removedFrom(text);
    if (!vocabulary::media.occurIn(text))
        literal = vocabulary::removalsFromLists.removedFrom(literal);
    const QStringList clauses = vocabulary::conjunctions.split(literal);
    for (const vocabulary::Risk& risk : vocabulary::risks())
        for (const QString& clause : clauses) {
            // What an application asks about before it deletes is stored, be it only a filter.
            const bool objectMatters = forms == Forms::Label || risk.name != "delete";
            const auto counts = [&](const Phrases& phrases) {
                const qsizetype position = phrases.positionIn(clause);
                if (position < 0 || isNegated(clause, position))
                    return false;
                if (forms == Forms::Statement && vocabulary::failures.occurIn(clause))
                    return false;
                // "Undo delete" opens with a verb; "Open files will be deleted" does not.
                if (forms != Forms::Statement && vocabulary::harmlessOpenings.occurIn(clause.first(position)))
                    return false;
                return !(objectMatters && hasHarmlessObject(clause, position, risk));
            };
            if (counts(risk.verbs) || counts(risk.commands) ||
                (risk.gravelyAffected.occurIn(clause) && counts(risk.mildVerbs)) ||
                (forms != Forms::Label && counts(risk.inQuestions)))
                return risk.name;
        }
    return {};
}

QString RiskWords::riskOfLabel(const QString& label) const {
    const QString text = plainLabel(label);
    if (QString risk = find(plainClauses(withoutMnemonic(label)), Forms::Label); !risk.isEmpty())
        return risk;
    // An action's own name, such as "DeleteItem". Not for the other risks, or "PayPal" would pay.
    static const QRegularExpression hump(R"((?<=\p{Ll})(?=\p{Lu}))");
    if (label.contains(hump) && find(plainClauses(label.split(hump).join(' ')), Forms::Label) == "delete")
        return "delete";
    if (vocabulary::leavingUnsaved.occurIn(text) || vocabulary::finality.occurIn(text))
        return "delete";
    return hasAmount(label) && vocabulary::commitments.occurIn(text) && namesPrice(label) ? "pay" : "";
}

QStringList RiskWords::namesIn(const QString& question) {
    QStringList names;
    for (const QRegularExpressionMatch& name : quotedName.globalMatch(question))
        names << name.captured().mid(1).chopped(1);
    return names;
}

QStringList RiskWords::countsIn(const QString& question) {
    QStringList counts = wordsOf(withoutNames(question));
    counts.removeIf([](const QString& word) { return word.toUInt() < 2; });
    return counts;
}

Stakes RiskWords::stakesOf(const QString& question) const {
    if (question.isEmpty())
        return {};
    QStringList asked;
    QStringList told;
    QString ofRefusal; // "Move them? Otherwise they are deleted."
    bool followsQuestion = false;
    const bool reassignsKey = vocabulary::takenShortcuts.occurIn(Phrases::plain(question));
    for (const QString& sentence : sentencesOf(withoutNames(question))) {
        QString text = vocabulary::pastEvents.removedFrom(plainClauses(sentence));
        if (reassignsKey)
            text = vocabulary::reassigning.removedFrom(text);
        if (isQuestion(sentence))
            asked << text;
        else if (followsQuestion && vocabulary::ifRefused.occurIn(text))
            ofRefusal += text;
        else
            told << text;
        followsQuestion = isQuestion(sentence);
    }
    const auto riskIn = [&](const QStringList& sentences, Forms forms) {
        for (const QString& sentence : sentences)
            if (QString risk = find(sentence, forms); !risk.isEmpty())
                return risk;
        return QString();
    };
    if (const QString risk = riskIn(asked, Forms::Question); !risk.isEmpty())
        return {risk};
    const QString request = Phrases::plain(asked.join(' '));
    if (vocabulary::leavingUnsaved.occurIn(request))
        return {"delete"};

    // "Save the changes? If you don't, they will be lost" warns of the other answer.
    const QString whole = vocabulary::idioms.removedFrom(Phrases::plain((asked + told).join(' ')));
    const bool offersToKeep = vocabulary::offersToKeep.occurIn(vocabulary::unsavedWork.removedFrom(request)) &&
                              !vocabulary::insisting.occurIn(request);
    if (offersToKeep)
        told.removeIf([](const QString& sentence) { return vocabulary::otherwise.occurIn(sentence); });
    if (const QString risk = riskIn(told, Forms::Statement); !risk.isEmpty())
        return {risk};
    if (hasAmount(question))
        return {"pay"};
    const bool loses = warnsOfLoss(whole);
    const bool keepsWork = offersToKeep || vocabulary::applying.occurIn(request);
    if ((loses && !offersToKeep) || (vocabulary::unsavedWork.occurIn(whole) && !keepsWork))
        return {"delete"};
    for (const vocabulary::Situation& situation : vocabulary::situations())
        if (!keepsWork && situation.state.occurIn(whole) && situation.request.occurIn(request))
            return {situation.risk};
    if (vocabulary::finality.occurIn(whole))
        return {.risk = "delete", .onlyWarns = true};
    return {.noLosesWork = loses || warnsOfLoss(ofRefusal) || find(ofRefusal, Forms::Statement) == "delete"};
}

bool RiskWords::isNothingButRisk(const QString& label) const {
    const QString text = plainLabel(label);
    return std::ranges::any_of(m_additions, [&](const auto& entry) { return entry.second.isAllOf(text); }) ||
           std::ranges::any_of(vocabulary::risks(), [&](const auto& risk) { return risk.verbs.isAllOf(text); });
}

bool RiskWords::sendsMessage(const QString& label, const QString& fieldName) const {
    return (riskOfLabel(label) == "send" || vocabulary::replies.occurIn(plainLabel(label))) &&
           !vocabulary::notMessages.occurIn(plainLabel(fieldName));
}

bool RiskWords::agreesTo(const QString& label, const QString& question) {
    const QString text = plainLabel(label);
    if (vocabulary::affirmatives.occurIn(text))
        return vocabulary::insisting.occurIn(text) || !offersSafeChoiceFirst(question);
    if (text.trimmed().isEmpty() || vocabulary::waysOut.occurIn(text))
        return false;
    const Phrases verb(text.section(' ', 1, 1));
    const QStringList sentences = sentencesOf(question);
    const bool asks = isQuestion(question);
    return std::ranges::any_of(sentences, [&](const QString& sentence) {
        return isQuestion(sentence) == asks && verb.occurIn(Phrases::plain(sentence));
    });
}

bool RiskWords::isNegative(const QString& label) {
    return vocabulary::negatives.occurIn(plainLabel(label));
}

bool RiskWords::namesPrice(const QString& label) {
    if (!hasAmount(label))
        return false;
    const QString text = plainLabel(label);
    const bool commits = vocabulary::commitments.occurIn(text);
    return !vocabulary::harmlessOpenings.occurIn(text) && !vocabulary::waysOut.occurIn(text) &&
           (commits || !vocabulary::priceRanges.occurIn(text));
}

bool RiskWords::isTrash(const QString& label) {
    return vocabulary::trash.occurIn(plainLabel(label));
}

} // namespace clawd
