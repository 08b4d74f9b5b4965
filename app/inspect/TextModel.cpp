#include "app/inspect/TextModel.h"

#include "app/inspect/Tone.h"

namespace clawd {

void TextModel::show(const QList<OcrLine>& lines, const QString& search, bool onlyMissing) {
    beginResetModel();
    m_lines = lines;
    m_rows.clear();
    for (int index = 0; index < lines.size(); ++index)
        if (lines[index].text.contains(search.trimmed(), Qt::CaseInsensitive) &&
            (!onlyMissing || lines[index].onlyInPixels))
            m_rows << index;
    endResetModel();
}

int TextModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_rows.size());
}

int TextModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant TextModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const OcrLine& line = m_lines[m_rows[index.row()]];
    if (role == toneRole && index.column() != TextColumn)
        return int(index.column() == TreeColumn && line.onlyInPixels ? Tone::Warning : Tone::Quiet);
    if (role == Qt::TextAlignmentRole && index.column() == ConfidenceColumn)
        return int(Qt::AlignRight | Qt::AlignVCenter);
    if (role != Qt::DisplayRole)
        return {};
    if (index.column() == ConfidenceColumn)
        return tr("%1%").arg(qRound(line.confidence * 100));
    if (index.column() == TreeColumn)
        return line.onlyInPixels ? tr("missing") : tr("yes");
    return line.text;
}

QVariant TextModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Text"), tr("Confidence"), tr("In tree")}.value(section);
}

} // namespace clawd
