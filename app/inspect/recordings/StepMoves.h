#pragma once

#include "core/guides/Recording.h"

#include <QCoreApplication>

namespace clawd {

// Where a step is put.
struct StepDestination {
    enum class Kind {
        Before, // These five are about the anchor.
        After,
        FirstInside,
        LastInside, // Its first block, which for an If is the steps that run if it holds.
        LastInOtherwise,
        Steps, // These four mean the end of that block.
        Setup,
        Cleanup,
        LookUp,
        NewHandler,
    };

    Kind kind = Kind::Steps;
    QString anchor; // A step's id.
    Condition when; // For a new handler.
};

// Changes where steps stand in a recording. The steps inside a step go with it.
class StepMoves {
    Q_DECLARE_TR_FUNCTIONS(StepMoves)

public:
    static Status insert(Recording& recording, const QList<Step>& steps, const StepDestination& to);
    static Status move(Recording& recording, const QString& id, const StepDestination& to);

    // Each of these gives nothing if there is no such place. `rows` are all the steps, and `row` is one of
    // them.
    static std::optional<StepDestination> pastSibling(const QList<ListedStep>& rows, int row, int direction);
    static std::optional<StepDestination> intoBlockAbove(const QList<ListedStep>& rows, int row);
    static std::optional<StepDestination> outOfBlock(const QList<ListedStep>& rows, int row);
    // From the steps of an If to its "otherwise", or back.
    static std::optional<StepDestination> toOtherBranch(const QList<ListedStep>& rows, int row);
    // The next line of the list; the end of the steps for a row of -1.
    static StepDestination below(const QList<ListedStep>& rows, int row);

    // The part of the flow that the row is in, however deep.
    static ListedStep::Block outerBlockOf(const QList<ListedStep>& rows, int row);
};

} // namespace clawd
