#pragma once

#include "app/inspect/recordings/RecordingEditor.h"

#include <QTreeView>

namespace clawd {

// The open job's parameters and variables, with the values that its last replay has left, or else the usual
// ones.
class VariableList : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(VariableList)

public:
    explicit VariableList(RecordingEditor& editor);
};

} // namespace clawd
