#pragma once

#include "core/ports/acting/AssistantPort.h"
#include "core/ports/reading/LanguageModel.h"

namespace clawd {

struct Question {
    QString text;
    QList<std::pair<QString, QString>> earlier; // Questions and their replies, the oldest first.
    Pictures pictures = Pictures::Window;
    // Gets the reply so far, without its tag, on the asking thread.
    std::function<void(const QString&)> onText;

    static constexpr qsizetype longest = 4000;
    static constexpr qsizetype mostEarlier = 10;
};

struct AssistantReply {
    QString text; // Without its tag.
    bool isCutOff = false;
    qint64 tokens = 0;
    std::optional<MarkedTarget> marked;
    QImage closeUp;                // The spot, as the model saw it.
    std::optional<Error> notShown; // Why the overlay does not point.
    std::optional<QString> toType; // What a TYPE tag offers; empty to only give the focus.
    std::optional<Lesson> lesson;  // What a SHOW tag offers.
};

// Looks, asks the model, and points where it says. It types nothing.
Result<AssistantReply> answerQuestion(const Question& question, AssistantPort& place, LanguageModel& model,
                                      const Context& context);

// At the size of the shot.
Result<QByteArray> jpegOf(const QImage& picture, const SentPicture& shot);

// The one point that stands for a mark.
ScreenPoint anchorOf(const Mark& mark);

} // namespace clawd
