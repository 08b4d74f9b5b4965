#include "app/inspect/runs/RowModel.h"

#include "app/inspect/Displayed.h"
#include "core/base/Text.h"

namespace clawd {

RowModel::RowModel(OpenRun& run) : m_run(run) {
    for (Notifier<>* change : {&run.reloaded, &run.changed})
        change->add(this, [this] { follow(); });
    follow();
}

void RowModel::showOnlyProblems(bool only) {
    m_showsOnlyProblems = only;
    follow();
}

void RowModel::follow() {
    m_entries.clear();
    const LoadedRun& loaded = m_run.loaded();
    QStringList headers{tr("Line"), tr("Status")};
    if (loaded.plan) {
        for (const Parameter& parameter : loaded.plan->parameters)
            headers << parameter.name;
        headers += loaded.flow.outputNames();
    } else {
        headers << tr("Row");
    }
    headers << tr("Message");
    QList<qsizetype> shown;
    for (qsizetype row = 0; row < m_run.states().size(); ++row)
        if (!m_showsOnlyProblems || toneOf(row) == Tone::Warning || toneOf(row) == Tone::Bad)
            shown << row;
    // Without a reset where it can be, so that the list stays where it was scrolled to.
    if (shown != m_shown || headers != m_headers) {
        beginResetModel();
        m_shown = shown;
        m_headers = headers;
        endResetModel();
    } else if (!shown.isEmpty()) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

QString RowModel::wordFor(CaseStatus status) {
    return QStringList{tr("waiting"), tr("done"), tr("skipped"), tr("rejected"), tr("failed"), tr("uncertain")}
        .value(int(status));
}

QString RowModel::summaryOf(const QMap<CaseStatus, qsizetype>& counts) {
    using enum CaseStatus;
    QStringList parts;
    for (const CaseStatus status : {Done, Skipped, Rejected, Failed, Uncertain, Pending})
        if (counts.value(status) > 0)
            parts << QString("%L1 %2").arg(counts[status]).arg(wordFor(status));
    return parts.join(", ");
}

QString RowModel::statusOf(qsizetype row) const {
    const CaseState& state = m_run.states()[row];
    if (m_run.isSubmitting(row))
        return tr("submitting");
    return state.status == CaseStatus::Done && needsLook(state) ? tr("unverified") : wordFor(state.status);
}

Tone RowModel::toneOf(qsizetype row) const {
    const CaseState& state = m_run.states()[row];
    if (m_run.isSubmitting(row))
        return Tone::Accent;
    if (state.status == CaseStatus::Done)
        return needsLook(state) ? Tone::Warning : Tone::Good;
    if (state.status == CaseStatus::Uncertain)
        return Tone::Warning;
    return state.status == CaseStatus::Rejected || state.status == CaseStatus::Failed ? Tone::Bad : Tone::Quiet;
}

QString RowModel::messageOf(qsizetype row) const {
    const RowPlan* plan = m_run.loaded().plan.get();
    const CaseState& state = m_run.states()[row];
    if (state.status == CaseStatus::Pending || m_run.isSubmitting(row))
        return {};
    if (plan && state.status == CaseStatus::Rejected && !plan->rows[row].problem.isEmpty())
        return displayed(plan->rows[row].problem);
    if (plan && state.status == CaseStatus::Done && state.content != plan->rows[row].state.content)
        return tr("The row has changed since, and the change was not entered.");
    return displayed(entryOf(row).message);
}

const JournalEntry& RowModel::entryOf(qsizetype row) const {
    constexpr qsizetype mostCached = 500;
    if (m_entries.size() > mostCached)
        m_entries.clear();
    if (!m_entries.contains(row))
        m_entries[row] = m_run.entryOf(row);
    return m_entries[row];
}

QString RowModel::valueAt(qsizetype row, qsizetype number) const {
    const RowPlan* plan = m_run.loaded().plan.get();
    if (!plan)
        return entryOf(row).title;
    if (number >= plan->parameters.size())
        return entryOf(row).outputs[m_headers[FirstValueColumn + number]].toString();
    return plan->parameters[number].secret ? tr("(secret)") : plan->rows[row].values[number];
}

int RowModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_shown.size());
}

int RowModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_headers.size());
}

QVariant RowModel::data(const QModelIndex& index, int role) const {
    const qsizetype row = rowAt(index.row());
    if (row < 0 || row >= m_run.states().size())
        return {};
    if (role == toneRole && index.column() == LineColumn)
        return int(Tone::Quiet);
    if (role == toneRole)
        return int(index.column() == StatusColumn ? toneOf(row) : Tone::Plain);
    if (role != Qt::DisplayRole)
        return {};
    if (index.column() == LineColumn)
        return m_run.states()[row].line > 0 ? m_run.states()[row].line : QVariant();
    if (index.column() == StatusColumn)
        return statusOf(row);
    const QString text =
        index.column() == columnCount() - 1 ? messageOf(row) : valueAt(row, index.column() - FirstValueColumn);
    return leftWhole(text, 300).simplified();
}

QVariant RowModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headers.value(section) : QVariant();
}

} // namespace clawd
