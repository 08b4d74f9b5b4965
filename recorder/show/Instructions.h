#pragma once

#include "core/guides/Recording.h"
#include "recorder/identity/Consequences.h"

#include <QCoreApplication>

namespace clawd {

// What Show me says, in the person's language.
class Instructions {
    Q_DECLARE_TR_FUNCTIONS(Instructions)

public:
    // It never holds a secret, and names what has no value.
    static QString forStep(const Step& step, const Recording& recording, const Variables& values);
    static QString caption(const QString& instruction, int step, int total);

    static QString toOpen(const RecordedWindow& window);
    static QString toUncover(const QString& window);
    static QString toAnswer(const QString& dialog);
    static QString inPage();
    static QString toScroll();
    static QString notFound();
    static QString disabled();
    static QString noEffect();
    static QString secretUnknown();

private:
    static QString named(const QString& text);
    static QString forClick(const action::Click& click, const QString& target);
    static QString forControl(const Step& step, const Variables& values);
    static QString textOf(const Template& text, const Variables& values);
    static QString placeOf(const std::optional<Fingerprint>& print, const std::optional<TargetQuery>& query,
                           const Variables& values);
};

} // namespace clawd
