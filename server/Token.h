#pragma once

#include "core/base/Result.h"

// The secret that REST callers present. It is read from its file each time, so a new one takes effect at once.
namespace clawd::token {

// Makes one if there is none.
Result<QByteArray> current();
Result<QByteArray> rotate();

bool authorizes(const QByteArray& authorizationHeader);

} // namespace clawd::token
