#pragma once

#include "app/inspect/Tone.h"
#include "app/inspect/recordings/RecordingEditor.h"

#include <QAbstractTableModel>
#include <QCoreApplication>

namespace clawd {

// The open recording's steps, each with what came of it.
class StepModel : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(StepModel)

public:
    enum Column { NumberColumn, PictureColumn, SentenceColumn, ResultColumn, TimeColumn, ColumnCount };
    explicit StepModel(RecordingEditor& editor);

    static QString sentenceFor(const Step& step, const Recording& recording);
    // Indented, and with its block and its marks.
    static QString lineFor(const ListedStep& listed, const Recording& recording);
    static QString verdictOf(const StepResult& result);
    static Tone toneOf(const StepResult& result);
    static constexpr QSize pictureSize{104, 26};

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void follow();

    const RecordingEditor& m_editor;
    int m_rows = 0;
};

} // namespace clawd
