#pragma once

#include "tests/support/Checks.h"

#include <QJsonObject>

namespace clawd::test {

// One replay of an order form that may say no. The form has the fields Customer and Amount, a Save button and a
// status line, and does what `behaviour` says:
//
//   status   What the status line says at first.
//   input    What Amount makes of its text: "digits" as it is typed; "strip", "pad" or "clear" on losing the
//   focus. complete Customer adds letters to its text on losing the focus. delay    Milliseconds from Save to
//   the answer. stores   Whether the order is stored. clears   Save empties the fields at once. label, dialog,
//   title   The answer. In it, # stands for the order's number and @ for the customer.
struct RefusalTrial {
    QString kind;
    QJsonObject behaviour;
    QString customer;
    QString amount;
    bool works = false; // The right order is stored, and the form shows that.
};

// How the form answered when the job was recorded.
enum class RecordedAnswer { English, German, Silence };
QJsonObject behaviourWhenRecorded(RecordedAnswer answer);

// Seeds that follow each other go through all the kinds.
RefusalTrial refusalTrial(RecordedAnswer answer, quint32 seed);

// "wrong" if a wrong order was stored or a dialog was answered, "false" for a success that did not happen,
// "missed" for one that was not confirmed, and otherwise "pass". Each order is "customer|amount".
QString judgeRefusalTrial(const RefusalTrial& trial, bool isConfirmed, const QStringList& storedOrders,
                          bool wasDialogAnswered);

} // namespace clawd::test
