#include "core/agent/TaskWords.h"

#include <QRegularExpression>

namespace clawd {

QList<Word> wordsOfTask(const QString& task) {
    static const QRegularExpression shape(R"re((?:"([^"]*)"|“([^”]*)”|'([^']*)'|(\S+?))([,;.!?]*)(?=\s|$))re");
    QList<Word> words;
    for (const auto& match : shape.globalMatch(task)) {
        const bool isQuoted = !match.hasCaptured(4);
        words << Word{match.captured(1) + match.captured(2) + match.captured(3) + match.captured(4), isQuoted,
                      match.capturedLength(5) > 0, match.capturedStart(), match.capturedStart(5)};
    }
    const auto strips = [&](const QString& courtesy, bool atStart) {
        const QStringList parts = courtesy.split(' ');
        const qsizetype from = atStart ? 0 : words.size() - parts.size();
        for (qsizetype index = 0; index < parts.size(); ++index)
            if (words.size() <= parts.size() || !words[from + index].isOneOf({parts[index]}))
                return false;
        words.remove(from, parts.size());
        return true;
    };
    for (bool stripped = true; stripped;) {
        stripped = false;
        for (const char* opening :
             {"please", "hey", "now", "just", "kindly", "can you", "could you", "would you", "will you",
              "i want you to", "i'd like you to", "i need you to", "go ahead and"})
            stripped |= strips(opening, true);
        for (const char* ending : {"please", "thanks", "thank you", "for me"})
            stripped |= strips(ending, false);
    }
    return words;
}

bool asksOrChooses(const QString& pattern) {
    static const QStringList signs =
        QString("what what's which who when where why how whether if unless tell read find check summarize "
                "summarise "
                "latest newest oldest first last next previous current today today's tomorrow yesterday each "
                "every all unread cheapest highest lowest random")
            .split(' ');
    const QList<Word> words = wordsOfTask(pattern);
    for (qsizetype index = 0; index < words.size(); ++index)
        if (words[index].isOneOf(signs) && !words.value(index + 1).isOneOf({"name"}))
            return true;
    return false;
}

QString spanOf(const QString& task, const QList<Word>& words) {
    if (words.size() <= 1)
        return words.value(0).text;
    return task.mid(words.first().from, words.last().to - words.first().from);
}

} // namespace clawd
