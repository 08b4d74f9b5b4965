#pragma once

#include <QStringList>

namespace clawd {

struct Word {
    QString text; // Without its quotes, or the punctuation that ends a clause.
    bool isQuoted = false;
    bool endsClause = false; // A comma or the like follows.
    qsizetype from = 0;      // Where it stands in the sentence, without that punctuation.
    qsizetype to = 0;

    // In any letter case, and never if it is quoted.
    bool isOneOf(const QStringList& words) const {
        return !isQuoted && words.contains(text, Qt::CaseInsensitive);
    }
};

// The words of a task, without the courtesies around it. A quotation is one word.
QList<Word> wordsOfTask(const QString& task);
// The part of the task that those words span, or the quotation if it is the only one.
QString spanOf(const QString& task, const QList<Word>& words);

// What such a task needs is decided by what is on the screen each time.
bool asksOrChooses(const QString& pattern);

} // namespace clawd
