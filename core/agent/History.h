#pragma once

#include "core/ports/reading/LanguageModel.h"

namespace clawd {

// The conversation of one stage. Its size is bounded: only the latest screen and results are whole, and the
// oldest rounds become a line each.
class History {
public:
    explicit History(QString opening) : m_opening(std::move(opening)) {}

    struct Round {
        ModelMessage reply;
        QList<CallResult> results;
        QString remark;    // Ours, to the model.
        QStringList lines; // What stays of it in the end.
    };
    void add(Round round);

    // Ends with what is on the screen now.
    QList<ModelMessage> messages(const QString& screen, const QList<QByteArray>& pictures) const;

private:
    QString m_opening;
    QStringList m_forgotten;
    QList<Round> m_rounds;
};

} // namespace clawd
