#include "app/inspect/recordings/StepModel.h"

#include "core/base/Translation.h"
#include "core/guides/Sentences.h"
#include "recorder/show/Instructions.h"

#include <QIcon>

namespace clawd {
namespace {

// Of a wide one, the middle shows a button's label, and the start any other text.
QVariant thumbnailIcon(QImage picture, bool showsMiddle) {
    if (picture.isNull())
        return {};
    if (picture.height() > StepModel::pictureSize.height())
        picture = picture.scaledToHeight(StepModel::pictureSize.height(), Qt::SmoothTransformation);
    const QPoint corner(showsMiddle ? (picture.width() - StepModel::pictureSize.width()) / 2 : 0, 0);
    return picture.copy(picture.rect() & QRect(corner, StepModel::pictureSize));
}

} // namespace

StepModel::StepModel(RecordingEditor& editor) : m_editor(editor) {
    editor.changed.add(this, [this] { follow(); });
    follow();
}

// Without a reset, so that the list stays where it was scrolled to.
void StepModel::follow() {
    const int rows = int(m_editor.rows().size());
    m_mainSteps = int(Recording{.steps = m_editor.recording().steps}.allSteps().size());
    m_setupSteps = int(Recording{.steps = m_editor.recording().setup}.allSteps().size());
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    } else if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }
    if (rows > 0)
        Q_EMIT dataChanged(index(0, 0), index(rows - 1, ColumnCount - 1));
}

int StepModel::lineOf(int row) const {
    if (row < 0 || row >= m_mainSteps + m_setupSteps)
        return row;
    return row < m_mainSteps ? row + m_setupSteps : row - m_mainSteps;
}

int StepModel::rowAt(int line) const {
    if (line < 0 || line >= m_mainSteps + m_setupSteps)
        return line;
    return line < m_setupSteps ? line + m_mainSteps : line - m_setupSteps;
}

QString StepModel::sentenceFor(const Step& step, const Recording& recording) {
    if (const auto* unknown = step.as<action::Unknown>())
        return tr("Not recorded: %1").arg(translated(unknown->cause).simplified());
    Variables values;
    for (const QString& name : step.isControl() ? QStringList() : step.namesUsed())
        if (const Parameter* parameter = recording.parameter(name); parameter && !parameter->isRequired)
            values.set(name, {.text = parameter->fallback, .isSecret = parameter->secret});
    return Instructions::forStep(step, recording, values);
}

QString StepModel::lineFor(const ListedStep& listed, const Recording& recording) {
    using enum ListedStep::Block;
    QString line = sentenceFor(*listed.step, recording);
    if (listed.block == Handler)
        line = tr("Whenever %1: %2").arg(translated(sentenceOf(listed.handler->when)), line);
    else if (listed.block == LookUp)
        line = tr("Look-up: %1").arg(line);
    else if (listed.block == Setup || listed.block == Cleanup)
        line = (listed.block == Setup ? tr("Setup: %1") : tr("Cleanup: %1")).arg(line);
    else if (listed.block == Else)
        line = tr("Otherwise: %1").arg(line);
    if (listed.step->isOptional)
        line = tr("%1 (optional)").arg(line);
    if (listed.step->isCommit)
        line = tr("%1 (submits)").arg(line);
    return QString(2 * listed.depth, QChar(0x2003)) + line;
}

QString StepModel::verdictOf(const Step& step, const StepResult& result) {
    if (step.is<action::Stop>() && result.error)
        return tr("rejected");
    if (result.isUnverified() && result.status == StepResult::Status::Exact)
        return tr("unverified");
    return QStringList{tr("worked"), tr("healed"), tr("failed"), tr("skipped")}.at(int(result.status));
}

Tone StepModel::toneOf(const StepResult& result) {
    if (result.isUnverified())
        return Tone::Warning;
    return std::array{Tone::Good, Tone::Warning, Tone::Bad, Tone::Quiet}.at(size_t(result.status));
}

int StepModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_rows;
}

int StepModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant StepModel::data(const QModelIndex& index, int role) const {
    const Recording& recording = m_editor.recording();
    if (!index.isValid() || index.row() >= m_editor.rows().size())
        return {};
    const int row = rowAt(index.row());
    const ListedStep& listed = m_editor.rows().at(row);
    const Step& step = *listed.step;
    const StepResult* result = m_editor.resultAt(row);
    const int column = index.column();
    if (role == toneRole && column == SentenceColumn)
        return int(step.is<action::Unknown>() ? Tone::Warning : Tone::Plain);
    if (role == toneRole)
        return int(column == ResultColumn && result ? toneOf(*result) : Tone::Quiet);
    if (role == Qt::TextAlignmentRole && column == NumberColumn)
        return int(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::SizeHintRole)
        return pictureSize + QSize(12, 6);
    if (role == Qt::DecorationRole && column == PictureColumn)
        return thumbnailIcon(recording.image(step.thumbnail), step.target && step.target->role == Role::Button);
    if (role == Qt::DecorationRole && column == NumberColumn && !weaknessOf(listed).isEmpty())
        return warningIcon;
    if ((role == Qt::ToolTipRole || role == Qt::AccessibleDescriptionRole) && !weaknessOf(listed).isEmpty())
        return tr("This step is weak: %1.").arg(translated(weaknessOf(listed)));
    if (role != Qt::DisplayRole)
        return {};
    // The numbers of the other blocks are not in the order in which they run, and would only puzzle.
    if (column == NumberColumn)
        return row < m_mainSteps ? row + 1 : QVariant();
    if (column == SentenceColumn)
        return lineFor(listed, recording);
    if (column == ResultColumn && result)
        return verdictOf(step, *result);
    return column == ValuesColumn && recording.parameter(step.parameter()) ? step.parameter() : QString();
}

Qt::ItemFlags StepModel::flags(const QModelIndex& index) const {
    if (!index.isValid() || index.row() >= m_editor.rows().size())
        return Qt::ItemIsDropEnabled;
    Qt::ItemFlags flags = QAbstractTableModel::flags(index) | Qt::ItemIsDragEnabled;
    return flags.setFlag(Qt::ItemIsDropEnabled,
                         !m_editor.rows().at(rowAt(index.row())).step->blocks().isEmpty());
}

bool StepModel::dropMimeData(const QMimeData* /*data*/, Qt::DropAction /*action*/, int row, int /*column*/,
                             const QModelIndex& parent) {
    const int line = parent.isValid() ? parent.row() : row;
    StepDestination destination;
    if (line >= 0 && line < m_rows)
        destination = {parent.isValid() ? StepDestination::Kind::LastInside : StepDestination::Kind::Before,
                       m_editor.rows().at(rowAt(line)).step->id};
    if (!m_editor.step() || destination.anchor == m_editor.step()->id)
        return false;
    if (const Status moved = m_editor.moveTo(destination); !moved)
        m_editor.failed(moved.error().sentence());
    // The view has no line left to remove.
    return false;
}

QVariant StepModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{{}, tr("Target"), tr("Step"), tr("Parameter"), tr("Result")}.value(section);
}

} // namespace clawd
