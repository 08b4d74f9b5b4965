#include "app/ui/recordings/GuidePage.h"

#include "app/inspect/recordings/StepModel.h"
#include "app/ui/kit/Theme.h"

namespace clawd {
namespace {

using PageRows = QList<std::pair<QString, QString>>;

QString pageTop(const QString& title, const QString& remark, Tone tone = Tone::Quiet) {
    return QString("<h3>%1</h3><p style='color:%2'>%3</p>")
        .arg(title.toHtmlEscaped(), colourOf(tone).name(), remark.toHtmlEscaped());
}

QString pageSection(const QString& heading, const PageRows& rows) {
    QString table;
    for (const auto& [name, text] : rows)
        table += QString("<tr><td style='color:%1; padding-right:14px'>%2</td><td>%3</td></tr>")
                     .arg(colourOf(Tone::Quiet).name(), name.toHtmlEscaped(), text.toHtmlEscaped());
    return rows.isEmpty() ? QString()
                          : QString("<h4>%1</h4><table cellspacing=3>%2</table>").arg(heading, table);
}

} // namespace

QString GuidePage::ofGuide(const GuideFile& file) {
    if (!file.guide)
        return pageTop(file.key, file.guide.error().sentence(), Tone::Bad) + "<p>" +
               tr("The file is left as it is. Mend it in a text editor, or remove it.") + "</p>";
    const Guide& guide = *file.guide;
    PageRows recordings;
    for (const QString& name : guide.recordingNames()) {
        const Recording one = guide.recording(name).valueOr({});
        recordings.append({name, tr("Steps: %1").arg(one.steps.size())});
    }
    PageRows shortcuts;
    for (const GuideShortcut& shortcut : guide.shortcuts())
        shortcuts.append({shortcut.name, shortcut.consequential ? tr("%1 (needs approval)").arg(shortcut.keys)
                                                                : shortcut.keys});
    PageRows tips;
    for (const QString& tip : guide.list("tips"))
        tips.append({QChar(0x2022), tip});
    return pageTop(guide.title(),
                   file.builtIn ? tr("Built in. Changing it makes a copy of your own.") : file.path) +
           pageSection(tr("Recordings"), recordings) + pageSection(tr("Shortcuts"), shortcuts) +
           pageSection(tr("Workflows"), guide.notes("workflows") + guide.notes("learnedWorkflows")) +
           pageSection(tr("Layout"), guide.notes("layout")) + pageSection(tr("Tips"), tips);
}

QString GuidePage::ofRecording(const Recording& recording) {
    PageRows steps;
    for (const ListedStep& listed : recording.allSteps())
        steps.append({QString::number(steps.size() + 1), StepModel::lineFor(listed, recording)});
    PageRows parameters;
    for (const Parameter& parameter : recording.parameters)
        parameters.append({parameter.name, parameter.secret ? tr("Secret") : parameter.fallback});
    return pageTop(recording.name, recording.description) + pageSection(tr("Steps"), steps) +
           pageSection(tr("Parameters"), parameters);
}

} // namespace clawd
