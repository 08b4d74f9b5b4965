#pragma once

#include <QByteArray>

#include <functional>
#include <optional>

namespace clawd::fuzz {

// Changes one value or key of a JSON document, or of one of its lines, and keeps it JSON. Changed bytes alone
// seldom get past Qt's parser to ours. Nothing comes of an input that is no JSON.
std::optional<QByteArray> mutateJson(const QByteArray& input, unsigned seed,
                                     const std::function<QByteArray(QByteArray)>& mutateBytes);

} // namespace clawd::fuzz
