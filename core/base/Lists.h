#pragma once

#include <QList>

#include <algorithm>
#include <functional>

namespace clawd {

// Keeps only those that pass, unless none does.
template <typename T, typename Test>
void narrow(QList<T>& list, const Test& passes) {
    if (std::ranges::any_of(list, passes))
        list.removeIf(std::not_fn(passes));
}

} // namespace clawd
