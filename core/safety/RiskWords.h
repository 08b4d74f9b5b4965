#pragma once

#include <QMap>
#include <QStringList>

namespace clawd {

// The words by which a control is known to send, delete or pay. A risk is one of those three words, or
// empty for none.
class RiskWords {
public:
    explicit RiskWords(const QMap<QString, QStringList>& additions = {});

    // Whole words only: "Payload" does not pay.
    QString riskOfLabel(const QString& label) const;
    // Other forms count too, as in "will be deleted".
    QString riskOfSentence(const QString& sentence) const;

    bool isNothingButRisk(const QString& label) const;

    static bool isAffirmative(const QString& label);
    static bool isTrash(const QString& label);

private:
    QString find(const QString& text, bool anyForm) const;

    QList<std::pair<QString, QStringList>> m_phrases;
};

} // namespace clawd
