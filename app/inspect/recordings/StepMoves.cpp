#include "app/inspect/recordings/StepMoves.h"

namespace clawd {
namespace {

// The list and the position in it. Null if the anchor is gone, or has no such block.
std::pair<QList<Step>*, qsizetype> positionFor(Recording& recording, const StepDestination& to) {
    using enum StepDestination::Kind;
    const auto endOf = [](QList<Step>* block) { return std::pair(block, block ? block->size() : 0); };
    switch (to.kind) {
    case Steps:
        return endOf(&recording.steps);
    case Setup:
        return endOf(&recording.setup);
    case Cleanup:
        return endOf(&recording.cleanup);
    case LookUp:
        return endOf(&recording.lookUp);
    case NewHandler:
        return endOf(&recording.handlers.emplace_back(Handler{to.when}).steps);
    default:
        break;
    }
    const auto [siblings, position] = recording.placeOf(to.anchor);
    if (!siblings || to.kind == Before)
        return {siblings, position};
    if (to.kind == After)
        return {siblings, position + 1};
    const QList<QList<Step>*> blocks = (*siblings)[position].blocks();
    if (to.kind == FirstInside)
        return {blocks.value(0), 0};
    return endOf(blocks.value(to.kind == LastInside ? 0 : 1));
}

} // namespace

Status StepMoves::insert(Recording& recording, const QList<Step>& steps, const StepDestination& to) {
    const auto [siblings, position] = positionFor(recording, to);
    if (!siblings)
        return Error{ErrorCode::InvalidArgument, tr("A step cannot be put inside itself.")};
    *siblings = siblings->first(position) + steps + siblings->sliced(position);
    const QList<ListedStep> all = recording.allSteps();
    if (all.size() > Recording::mostSteps)
        return Error{ErrorCode::InvalidArgument,
                     tr("A job can have %1 steps. Move some into another job, and run that from this one.")
                         .arg(Recording::mostSteps)};
    if (std::ranges::max(all, {}, &ListedStep::depth).depth >= Recording::deepestNesting)
        return Error{ErrorCode::InvalidArgument,
                     tr("Steps can be nested only %1 levels deep.").arg(Recording::deepestNesting)};
    return {};
}

Status StepMoves::move(Recording& recording, const QString& id, const StepDestination& to) {
    const auto [siblings, position] = recording.placeOf(id);
    TRY(insert(recording, {siblings->takeAt(position)}, to));
    recording.handlers.removeIf([](const Handler& handler) { return handler.steps.isEmpty(); });
    return {};
}

std::optional<StepDestination> StepMoves::pastSibling(const QList<ListedStep>& rows, int row, int direction) {
    const qsizetype position = rows[row].position() + direction;
    if (position < 0 || position >= rows[row].siblings->size())
        return std::nullopt;
    return StepDestination{direction < 0 ? StepDestination::Kind::Before : StepDestination::Kind::After,
                           rows[row].siblings->at(position).id};
}

std::optional<StepDestination> StepMoves::intoBlockAbove(const QList<ListedStep>& rows, int row) {
    const Step above = rows[row].siblings->value(rows[row].position() - 1);
    if (above.blocks().isEmpty())
        return std::nullopt;
    const bool hasOtherwise = above.is<action::If>() && !above.as<action::If>()->otherwise.isEmpty();
    return StepDestination{
        hasOtherwise ? StepDestination::Kind::LastInOtherwise : StepDestination::Kind::LastInside, above.id};
}

std::optional<StepDestination> StepMoves::outOfBlock(const QList<ListedStep>& rows, int row) {
    if (rows[row].parent < 0)
        return std::nullopt;
    return StepDestination{StepDestination::Kind::After, rows[rows[row].parent].step->id};
}

std::optional<StepDestination> StepMoves::toOtherBranch(const QList<ListedStep>& rows, int row) {
    const ListedStep& listed = rows[row];
    if (listed.block == ListedStep::Block::Then)
        return StepDestination{StepDestination::Kind::LastInOtherwise, rows[listed.parent].step->id};
    if (listed.block == ListedStep::Block::Else)
        return StepDestination{StepDestination::Kind::LastInside, rows[listed.parent].step->id};
    return std::nullopt;
}

StepDestination StepMoves::below(const QList<ListedStep>& rows, int row) {
    if (row < 0)
        return {};
    const Step& step = *rows[row].step;
    return {step.blocks().isEmpty() ? StepDestination::Kind::After : StepDestination::Kind::FirstInside,
            step.id};
}

ListedStep::Block StepMoves::outerBlockOf(const QList<ListedStep>& rows, int row) {
    while (rows[row].parent >= 0)
        row = rows[row].parent;
    return rows[row].block;
}

} // namespace clawd
