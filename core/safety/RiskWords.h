#pragma once

#include "core/safety/Phrases.h"

#include <QMap>
#include <QStringList>

namespace clawd {

// What a dialog's text says of the answers to it.
struct Stakes {
    QString risk;           // Of a yes.
    bool onlyWarns = false; // It says that there is no way back, and not from what.
    bool noLosesWork = false;
};

// Reads what a label or a question says will happen. A risk is "delete", "send", "pay" or "end a program or the
// session", or empty for none.
class RiskWords {
public:
    explicit RiskWords(const QMap<QString, QStringList>& additions = {});

    // Whole words only: "Payload" does not pay. Nor do "Don't pay" and "Purchase history".
    QString riskOfLabel(const QString& label) const;
    Stakes stakesOf(const QString& question) const;

    bool isNothingButRisk(const QString& label) const;
    // For a button beside a field.
    bool sendsMessage(const QString& label, const QString& fieldName) const;

    // "Yes", or a verb that the question itself uses.
    static bool agreesTo(const QString& label, const QString& question);
    static bool isNegative(const QString& label);
    // An amount of money that is neither a filter nor a balance.
    static bool namesPrice(const QString& label);
    // What a question is about: the names that it quotes, and its numbers above one.
    static QStringList namesIn(const QString& question);
    static QStringList countsIn(const QString& question);
    static bool isTrash(const QString& label);

private:
    enum class Forms { Label, Question, Statement };
    QString find(const QString& text, Forms forms) const;

    QList<std::pair<QString, Phrases>> m_additions;
};

} // namespace clawd
