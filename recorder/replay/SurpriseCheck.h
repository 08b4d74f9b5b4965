#pragma once

#include "core/guides/Recording.h"
#include "core/model/ShownContent.h"
#include "recorder/identity/RecordedText.h"

namespace clawd {

// Finds what an application shows during a replay that its recording did not see.
class SurpriseCheck {
public:
    // `recording` stands for the flows that it calls too.
    SurpriseCheck(const Recording& recording, const ParameterValues& values);

    // Texts are new from this moment on. Call it just before a click or a key.
    void markBeforeInput(const ShownContent& content);
    // The first sight of an application or a window shows what was there already.
    void noteIfFirst(const ShownContent& content, const QString& application);

    // What the same window or tab showed before the last click or key in it. Empty if it was never seen.
    ShownContent before(const ShownContent& now) const { return m_before.value(now.view); }

    // What a condition or a written step has found is expected. Only a condition can expect an error.
    void takeUpDialog(const QString& id, bool mayBeError) { m_takenUpDialogs[id] |= mayBeError; }
    void takeUpText(const QString& text) { m_takenUpTexts << text.simplified(); }
    // Another dialog may get the id of one that has closed.
    void forgetClosedDialogs(const ShownContent& now);
    // Whatever is seen next was there already.
    void forgetSights();

    struct Surprise {
        QString description;  // Such as `the dialog "Error" opened`.
        bool isError = false; // Otherwise it is a dialog, which may yet close by itself.
        std::optional<ShownContent::Dialog> dialog;
    };
    // A dialog that the recording did not see, or that says something else.
    std::optional<Surprise> dialogIn(const ShownContent& now) const;
    // A new text or title that reports an error.
    std::optional<Surprise> errorIn(const ShownContent& now) const;
    // A new message that reports no error, and that the recording did not see after this step. Empty if none.
    QString unseenMessageIn(const ShownContent& now, const Step& step) const;
    // A new text or value that has these words. Empty if none.
    QString newTextWith(const QString& words, const ShownContent& now) const;
    // Whether this text was there as often before the last click or key as it is now.
    bool wasThereBefore(const QString& text, const ShownContent& now) const;

private:
    void addRecording(const Recording& recording);
    QString errorOutsideTextsIn(const ShownContent& now, const ShownContent& before) const;
    bool isRecorded(const ShownContent::Dialog& dialog) const;
    bool wasSeen(const QString& text) const;
    bool isUnseenError(const QString& text) const;

    QList<const Recording*> m_recordings;
    struct DialogTitle {
        QString recorded;
        QString withPlaceholders;
    };
    QList<DialogTitle> m_dialogTitles;
    QList<const Step*> m_steps;
    const ParameterValues& m_values;
    QStringList m_seenTexts;               // All that the recording holds of what was on the screen.
    QHash<QString, ShownContent> m_before; // By view.
    QHash<QString, bool> m_takenUpDialogs;
    QSet<QString> m_takenUpTexts;
    QSet<QString> m_applications;
    QSet<QString> m_earlierDialogs; // The ids of those that were open at first sight.
};

} // namespace clawd
