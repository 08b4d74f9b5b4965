#pragma once

#include "core/ports/reading/LanguageModel.h"

namespace clawd {

// The conversation of one stage. It only grows, so that a provider can cache it and takes its own thinking
// back. Once it is too long it begins anew, with a line for each earlier call.
class History {
public:
    explicit History(const QString& opening) : m_opening(opening), m_messages{{.text = opening}} {}

    struct Round {
        ModelMessage reply;
        QList<CallResult> results;
        QString remark;    // Ours, to the model.
        QStringList lines; // What stays of it in the end.
    };
    void add(Round round);
    // Adds what is on the screen now to the message that has yet to be sent.
    void show(const QString& screen, const QList<QByteArray>& pictures);
    const QList<ModelMessage>& messages() const { return m_messages; }

    bool isAtStart() const { return m_messages.size() == 1; }
    bool isTooLong() const;
    void restart();

private:
    QString m_opening;
    QList<ModelMessage> m_messages;
    QStringList m_lines;
    Round m_last;
};

} // namespace clawd
