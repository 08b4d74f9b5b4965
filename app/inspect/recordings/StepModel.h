#pragma once

#include "app/inspect/Tone.h"
#include "app/inspect/recordings/RecordingEditor.h"

#include <QAbstractTableModel>
#include <QCoreApplication>
#include <QIcon>

namespace clawd {

// The open recording's steps, each with what came of it. The setup comes first, as it runs.
class StepModel : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(StepModel)

public:
    enum Column { NumberColumn, PictureColumn, SentenceColumn, ValuesColumn, ResultColumn, ColumnCount };
    explicit StepModel(RecordingEditor& editor);

    // Between the editor's rows and the lines of the list. Both keep -1.
    int lineOf(int row) const;
    int rowAt(int line) const;
    // False while lines come and go.
    bool isCurrent() const { return m_rows == m_editor.rows().size(); }

    static QString sentenceFor(const Step& step, const Recording& recording);
    // Indented, and with its block and its marks.
    static QString lineFor(const ListedStep& listed, const Recording& recording);
    static QString verdictOf(const Step& step, const StepResult& result);
    static Tone toneOf(const StepResult& result);
    static constexpr QSize pictureSize{104, 26};

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    // What is dragged is the selected step.
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

    // For a weak step. Only the view can draw one.
    QIcon warningIcon;

private:
    void follow();

    RecordingEditor& m_editor;
    int m_rows = 0;
    int m_mainSteps = 0; // With those inside them.
    int m_setupSteps = 0;
};

} // namespace clawd
