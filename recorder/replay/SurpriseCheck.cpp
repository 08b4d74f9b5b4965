#include "recorder/replay/SurpriseCheck.h"

#include "core/base/Text.h"
#include "core/verify/ErrorWords.h"
#include "core/verify/OutcomeVerifier.h"
#include "recorder/identity/Consequences.h"
#include "recorder/identity/NameSimilarity.h"
#include "recorder/identity/WindowContent.h"

#include <QRegularExpression>

namespace clawd {
namespace {

using Kind = Consequence::Kind;

// Equal for a clock, a counter or an animation at any two moments.
QString lettersOf(const QString& text) {
    static const QRegularExpression others(R"(\P{L}+)");
    return QString(text).remove(others);
}

qsizetype countIn(const ShownContent& content, const QString& text) {
    const QString all = (content.texts + content.values).join('\n').simplified();
    return all.count(QRegularExpression(QString(R"((?<!\w)%1(?!\w))").arg(QRegularExpression::escape(text))));
}

// A handler knows its dialog by its words too. Another with the same title may be a refusal.
QList<RecordedWindow> windowsOutsideHandlersOf(const Recording& recording) {
    QSet<int> ofHandlers;
    QSet<int> ofOthers;
    for (const ListedStep& listed : recording.allSteps())
        (listed.handler ? ofHandlers : ofOthers) << listed.step->window;
    QList<RecordedWindow> windows;
    for (int number = 1; number <= recording.windows.size(); ++number)
        if (!ofHandlers.contains(number) || ofOthers.contains(number))
            windows << recording.windows[number - 1];
    return windows;
}

} // namespace

SurpriseCheck::SurpriseCheck(const Recording& recording, const ParameterValues& values) : m_values(values) {
    addRecording(recording);
    m_seenTexts.removeDuplicates();
}

void SurpriseCheck::addRecording(const Recording& recording) {
    m_recordings << &recording;
    for (const ListedStep& listed : recording.allSteps()) {
        const Step& step = *listed.step;
        m_steps << &step;
        m_seenTexts += step.expect.texts + step.expect.errors + step.expect.also.appeared;
        if (step.target)
            m_seenTexts << step.target->name << step.target->above << step.target->neighbours;
    }
    for (const RecordedWindow& window : recording.windows)
        m_seenTexts << window.title;
    for (const RecordedWindow& window : windowsOutsideHandlersOf(recording))
        if (window.dialog)
            m_dialogTitles << DialogTitle{window.title,
                                          withPlaceholders(window.title, recordedValuesOf(recording))};
    for (const auto& callee : recording.called)
        if (!m_recordings.contains(callee.get()))
            addRecording(*callee);
}

void SurpriseCheck::forgetClosedDialogs(const ShownContent& now) {
    m_takenUpDialogs.removeIf([&](QHash<QString, bool>::iterator dialog) {
        return !now.view.isEmpty() &&
               std::ranges::count(now.dialogs, dialog.key(), &ShownContent::Dialog::id) == 0;
    });
}

void SurpriseCheck::forgetSights() {
    m_before.clear();
    m_applications.clear();
}

void SurpriseCheck::markBeforeInput(const ShownContent& content) {
    if (!content.view.isEmpty())
        m_before[content.view] = content;
}

void SurpriseCheck::noteIfFirst(const ShownContent& content, const QString& application) {
    if (content.view.isEmpty())
        return;
    if (!m_before.contains(content.view))
        markBeforeInput(content);
    if (m_applications.contains(application))
        return;
    m_applications << application;
    for (const ShownContent::Dialog& dialog : content.dialogs)
        m_earlierDialogs << dialog.id;
}

bool SurpriseCheck::wasSeen(const QString& text) const {
    const auto asksForIt = [&](const Step* step) {
        const auto* check = step->as<action::Assert>();
        const QString asked =
            check && check->condition.isOnlyVisibleText() ? check->condition.target.name.text() : QString();
        return !asked.isEmpty() && !step->isWritten() && hasWords(text, asked) &&
               reportsError(asked) == reportsError(text);
    };
    return m_takenUpTexts.contains(text.simplified()) ||
           std::ranges::any_of(m_seenTexts,
                               [&](const QString& seen) { return readsAs(seen, text, m_values); }) ||
           std::ranges::any_of(m_steps, asksForIt);
}

bool SurpriseCheck::isUnseenError(const QString& text) const {
    // What was typed may be about an error, and be shown again.
    return reportsError(withPlaceholders(text, m_values).remove(QRegularExpression(R"(\{[\w-]+\})"))) &&
           !wasSeen(text);
}

bool SurpriseCheck::isRecorded(const ShownContent::Dialog& dialog) const {
    if (m_takenUpDialogs.value(dialog.id))
        return true;
    if (isUnseenError(dialog.text) || isUnseenError(dialog.title))
        return false;
    if (m_takenUpDialogs.contains(dialog.id))
        return true;
    bool hasRecordedTitle = false;
    for (const Step* one : m_steps) {
        const Step& step = *one;
        if (step.expect.kind != Kind::Opens || !readsAs(step.expect.texts.value(0), dialog.title, m_values))
            continue;
        const QString text = step.expect.texts.value(1);
        if (text.isEmpty() || dialog.text.isEmpty() || readsAs(text, dialog.text, m_values) ||
            (dialog.isByOcr && hasWordsByOcr(dialog.text, text)))
            return true;
        hasRecordedTitle = true;
    }
    return !hasRecordedTitle && std::ranges::any_of(m_dialogTitles, [&](const DialogTitle& title) {
        return isSameButForNumbers(title.recorded, dialog.title) ||
               isRewording(title.recorded, dialog.title, false) ||
               readsAs(title.withPlaceholders, dialog.title, m_values);
    });
}

std::optional<SurpriseCheck::Surprise> SurpriseCheck::dialogIn(const ShownContent& now) const {
    for (const ShownContent::Dialog& dialog : now.dialogs) {
        if (m_earlierDialogs.contains(dialog.id) || isRecorded(dialog))
            continue;
        QString description = dialog.title.isEmpty()
                                  ? "a dialog opened"
                                  : QString("the dialog %1 opened").arg(quoted(dialog.title));
        if (!dialog.text.isEmpty())
            description = QString("%1, saying %2").arg(description, quoted(dialog.text, 400));
        return Surprise{description, isUnseenError(dialog.title) || isUnseenError(dialog.text), dialog};
    }
    return std::nullopt;
}

std::optional<SurpriseCheck::Surprise> SurpriseCheck::errorIn(const ShownContent& now) const {
    const auto before = m_before.find(now.view);
    if (before == m_before.end())
        return std::nullopt;
    if (now.title != before->title && !reportsError(before->title) && isUnseenError(now.title))
        return Surprise{QString("the title became %1").arg(quoted(now.title)), true};
    // A list that is filled again may show many texts beside the one message.
    QStringList candidates = textsNotIn(now.texts, before->texts);
    if (candidates.size() > mostTextsOfAnswer)
        candidates = textsNotIn(now.messages, before->messages);
    if (candidates.size() > mostTextsOfAnswer)
        return std::nullopt;
    for (const QString& text : std::as_const(candidates)) {
        const auto isSameError = [&](const QString& old) {
            return lettersOf(old) == lettersOf(text) && reportsError(old) && !now.texts.contains(old);
        };
        if (isUnseenError(text) && std::ranges::none_of(before->texts, isSameError))
            return Surprise{QString("%1 appeared").arg(quoted(text, 400)), true};
    }
    return std::nullopt;
}

// A control or a row may be about errors and report none, so these stop nothing.
QString SurpriseCheck::errorOutsideTextsIn(const ShownContent& now, const ShownContent& before) const {
    for (const QStringList& added :
         {textsNotIn(now.labels, before.labels), textsNotIn(now.items, before.items)})
        for (const QString& text : added.size() > mostTextsOfAnswer ? QStringList() : added)
            if (isUnseenError(text))
                return text;
    return {};
}

QString SurpriseCheck::unseenMessageIn(const ShownContent& now, const Step& step) const {
    const auto before = m_before.find(now.view);
    if (before == m_before.end())
        return {};
    if (const QString error = errorOutsideTextsIn(now, *before); !error.isEmpty())
        return error;
    const Consequence& expected = step.expect;
    // With the other kinds, the recording kept none or only some of the texts that appeared.
    const qsizetype kept = (expected.kind == Kind::Shows ? expected.texts : expected.also.appeared).size();
    const bool keptAllMessages =
        kept < mostRecordedTexts && (kept > 0 || expected.also.isQuiet ||
                                     QList{Kind::None, Kind::Still, Kind::Value}.contains(expected.kind));
    const auto watchedIn = [&](const ShownContent& content) {
        return (keptAllMessages ? content.messages : QStringList()) +
               (expected.also.keepsStatus ? statusTextsOf(content) : QStringList());
    };
    const QStringList earlier = watchedIn(*before);
    const QStringList added = textsNotIn(watchedIn(now), earlier);
    if (added.size() > mostTextsOfAnswer)
        return {};
    for (const QString& text : added) {
        const auto isSameLabel = [&](const QString& old) { return lettersOf(old) == lettersOf(text); };
        const auto isTyped = [&](const QString& value) { return isSameName(value, text); };
        if (!lettersOf(text).isEmpty() && std::ranges::none_of(earlier, isSameLabel) &&
            std::ranges::none_of(m_values, isTyped) && !wasSeen(text))
            return text;
    }
    return {};
}

QString SurpriseCheck::newTextWith(const QString& words, const ShownContent& now) const {
    const ShownContent before = m_before.value(now.view);
    for (const QString& text : textsNotIn(now.texts + now.values, before.texts + before.values))
        if (hasWords(text, words))
            return text;
    return {};
}

bool SurpriseCheck::wasThereBefore(const QString& text, const ShownContent& now) const {
    const auto before = m_before.find(now.view);
    if (before == m_before.end())
        return false;
    const QString plain = text.simplified();
    const qsizetype earlier = countIn(*before, plain);
    return plain.isEmpty() || (earlier > 0 && countIn(now, plain) <= earlier);
}

} // namespace clawd
