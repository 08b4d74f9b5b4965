#pragma once

#include "core/base/Result.h"

#include <QRegularExpression>
#include <optional>

namespace clawd {

// A regular expression from a user, whose search cannot run for long.
class Pattern {
public:
    static Result<Pattern> compile(const QString& source);

    struct Match {
        QString whole;
        QString group; // The first one, or the whole if there is none.
    };
    // The first match. Fails if the search has taken too many steps.
    Result<std::optional<Match>> search(const QString& text) const;

    const QString& source() const { return m_source; }

    static constexpr qsizetype longest = 2000;
    static constexpr int mostSearchSteps = 10'000'000;

private:
    QString m_source;
    QRegularExpression m_expression;
};

} // namespace clawd
