#pragma once

#include <gtest/gtest.h>

// For a test that runs many cases, and goes on to the next when one fails.
namespace clawd::test {

using Outcome = testing::AssertionResult;

#define STEP(...)                                                                                              \
    if (Outcome outcome = (__VA_ARGS__); !outcome)                                                             \
    return outcome

} // namespace clawd::test
