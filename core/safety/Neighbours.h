#pragma once

#include "core/model/Snapshot.h"

// How an element stands to those around it.
namespace clawd {

// It is the text on a tab, or names a field, a check box or the like.
bool isCaption(const Node& node, const Snapshot& tree);

// The buttons that are placed as a chat places Send: after the field in its row, or under its far end.
QList<const Node*> buttonsBeside(const Node& field, const Snapshot& tree);

} // namespace clawd
