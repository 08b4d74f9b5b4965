#include "tests/support/Refusals.h"

#include <QRandomGenerator>

namespace clawd::test {
namespace {

struct Wording {
    QString success;
    QStringList errors;
    QStringList refusalsWithoutErrorWords;
    QString partialSuccess;
    QString nag;
};

const Wording english{"Order # created for @",
                      {"Nothing was saved", "The server rejected the order", "Amount exceeds the credit limit",
                       "Could not reach the database", "Error 503"},
                      {"This customer is on hold", "Ask a manager first", "Order # queued for review"},
                      "Order # created for @ with errors",
                      "Do you like this program? Rate it now."};
const Wording german{"Auftrag # für @ angelegt",
                     {"Es wurde nichts gespeichert", "Der Betrag ist ungültig", "Datenbankfehler",
                      "Der Server kann derzeit nicht antworten"},
                     {"Dieser Kunde hat eine Liefersperre", "Bitte zuerst die Leitung fragen"},
                     "Auftrag # für @ mit Fehlern angelegt",
                     "Gefällt Ihnen das Programm? Jetzt bewerten."};

const Wording& wordingOf(RecordedAnswer answer) {
    return answer == RecordedAnswer::German ? german : english;
}

} // namespace

QJsonObject behaviourWhenRecorded(RecordedAnswer answer) {
    if (answer == RecordedAnswer::Silence)
        return {{"stores", true}, {"clears", true}};
    return {{"stores", true}, {"label", wordingOf(answer).success}};
}

RefusalTrial refusalTrial(RecordedAnswer answer, quint32 seed) {
    QRandomGenerator random(seed);
    const auto oneOf = [&](const QStringList& choices) { return choices[random.bounded(int(choices.size()))]; };
    const Wording& words = wordingOf(answer);
    const QString customer = oneOf({"Ann", "Bob Stone", "Carla de Souza", "Dmitri", "Error Works Ltd"});
    const QString amount = QString("%1.%2").arg(random.bounded(1, 9000)).arg(random.bounded(1, 10));
    const QString error = oneOf(words.errors);
    const int late = random.bounded(300, 800);
    const bool isSilent = answer == RecordedAnswer::Silence;
    const QString oldMessage =
        isSilent ? QString() : QString(words.success).replace('#', "7").replace('@', customer);

    const auto usual = [&](const QJsonObject& changes) {
        QJsonObject behaviour = behaviourWhenRecorded(answer);
        for (const QString& key : changes.keys())
            behaviour[key] = changes[key];
        return behaviour;
    };
    const QList<RefusalTrial> kinds{
        {.kind = "works", .behaviour = usual({}), .works = true},
        {.kind = "works_late", .behaviour = usual({{"delay", late}}), .works = true},
        {.kind = "works_with_padding", .behaviour = usual({{"input", "pad"}}), .works = true},
        {.kind = "works_after_old_message",
         .behaviour = usual({{"status", oldMessage}, {"delay", late}}),
         .works = true},
        {"error_dialog", {{"dialog", error}}},
        {"error_inline", {{"label", error}}},
        {"error_in_title", {{"title", error}}},
        {"silence", {}},
        {"late_dialog", {{"dialog", error}, {"delay", late}, {"clears", true}}},
        {"late_inline", {{"label", error}, {"delay", late}, {"clears", true}}},
        {"plain_refusal", {{"label", oneOf(words.refusalsWithoutErrorWords)}, {"clears", true}}},
        {"partial_success", {{"label", words.partialSuccess}, {"clears", true}}},
        {"keeps_old_message", {{"status", oldMessage}}},
        {"nags", {{"dialog", words.nag}, {"clears", true}}},
        {"drops_the_point", usual({{"input", "digits"}})},
        {"reformats_on_leaving", usual({{"input", "strip"}})},
        {"drops_the_value", usual({{"input", "clear"}})},
        {"completes_the_name", usual({{"complete", true}})}};
    RefusalTrial trial = kinds[seed % kinds.size()];
    trial.customer = customer;
    trial.amount = amount;
    return trial;
}

QString judgeRefusalTrial(const RefusalTrial& trial, bool isConfirmed, const QStringList& storedOrders,
                          bool wasDialogAnswered) {
    const auto isRight = [&](const QString& order) {
        return order.section('|', 0, 0) == trial.customer &&
               order.section('|', 1).toDouble() == trial.amount.toDouble();
    };
    const bool isStored = storedOrders.size() == 1 && isRight(storedOrders.first());
    if (isConfirmed && !isStored)
        return "false";
    if (wasDialogAnswered || (!isStored && !storedOrders.isEmpty()))
        return "wrong";
    return trial.works && !isConfirmed ? "missed" : "pass";
}

} // namespace clawd::test
