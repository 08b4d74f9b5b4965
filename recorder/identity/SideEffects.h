#pragma once

#include "core/guides/Recording.h"
#include "core/model/ShownContent.h"
#include "recorder/identity/RecordedText.h"

// What a command changes in its window besides its main consequence. If the command closes a dialog, the window
// is the dialog's owner.
namespace clawd {

// Of the texts that appear after a step, a recording keeps this many.
constexpr qsizetype mostRecordedTexts = 3;
constexpr qsizetype longestRecordedText = 200;

// The first of the messages that only `one` has, with placeholders. A clock or a counter is the same message.
QStringList messagesOnlyIn(const ShownContent& one, const ShownContent& other, const ParameterValues& typed);

// The first of the recorded texts that none of the shown ones reads as. Empty if all are there.
QString firstNotShown(const QStringList& recorded, const QStringList& shown, const ParameterValues& values);

// The step has its main consequence already.
SideEffects sideEffectsBetween(const Step& step, const ShownContent& before, const ShownContent& after,
                               const ParameterValues& typed);

struct SideEffectCheck {
    bool holds = true;
    QString seen; // What shows that they all happened, or the first that did not.
};
SideEffectCheck checkSideEffects(const SideEffects& expected, const ShownContent& before,
                                 const ShownContent& now, const ParameterValues& values);

// The first of this run's values that had to appear in a list, and is not there. Empty if there is none.
QString unlistedValue(const SideEffects& expected, const ShownContent& before, const ShownContent& now,
                      const ParameterValues& values);

// This run's values of those that stayed in their fields when the step was recorded.
QStringList valuesToKeep(const SideEffects& expected, const ParameterValues& values);
// The first of them that a field held before, and none does now. Empty if there is none.
QString lostValue(const SideEffects& expected, const ShownContent& before, const ShownContent& now,
                  const ParameterValues& values);

} // namespace clawd
