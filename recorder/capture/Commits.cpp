#include "recorder/capture/Commits.h"

#include "core/base/Text.h"

namespace clawd {
namespace {

bool beginsWithOneOf(const QString& label, const QString& words) {
    return words.split(' ').contains(wordsOf(label).value(0));
}

// `hasEntered`: values have been entered since the last commit. A mark too many makes a row uncertain that has
// only failed, but one too few lets it be entered twice.
bool isLikelyCommit(const Step& step, bool hasEntered) {
    using Kind = Consequence::Kind;
    if (!step.maySubmit() || QList{Kind::Menu, Kind::Clipboard}.contains(step.expect.kind))
        return false;
    if (const KeyChord key = step.pressedKey(); step.is<action::Press>())
        return key == KeyChord{Modifier::Ctrl, "s"} ||
               (key.key == "Enter" && hasEntered && step.expect.isChange());
    const QString& label = step.target->name;
    const bool asksForMore = label.endsWith(u'…') || label.endsWith("...");
    if (!step.isLeftClick() || asksForMore ||
        beginsWithOneOf(label, "cancel close back no find search filter next previous browse choose "
                               "new edit abbrechen schließen annuler cancelar"))
        return false;
    if (hasEntered && step.target->role != Role::Hyperlink)
        return true;
    return step.expect.kind != Kind::Opens &&
           beginsWithOneOf(label, "save submit send create apply ok yes delete remove pay book post order "
                                  "confirm finish rename publish "
                                  "speichern senden löschen enregistrer envoyer supprimer guardar enviar");
}

} // namespace

void markCommits(Recording& recording) {
    bool hasEntered = false;
    for (Step& step : recording.steps) {
        step.isCommit = isLikelyCommit(step, hasEntered);
        hasEntered = !step.isCommit &&
                     (hasEntered || step.is<action::Fill, action::Type, action::Select, action::Check>());
    }
}

void dropMessagesBeforeSubmitting(Recording& recording) {
    bool isSubmittedLater = false;
    for (auto step = recording.steps.rbegin(); step != recording.steps.rend(); ++step) {
        if (step->setsValue() && isSubmittedLater)
            step->expect.also = {};
        isSubmittedLater |= step->isCommand();
    }
}

QStringList commitNotesOf(const Recording& recording) {
    QStringList numbers;
    for (const ListedStep& listed : recording.allSteps())
        if (listed.step->isCommit)
            numbers << QString::number(listed.step->number);
    if (numbers.isEmpty())
        return {};
    return {QString(numbers.size() == 1 ? "Step %1 is marked as a commit: it submits."
                                        : "Steps %1 are marked as commits: they submit.")
                .arg(numbers.join(", "))};
}

} // namespace clawd
