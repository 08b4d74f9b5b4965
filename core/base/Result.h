#pragma once

#include <QString>

#include <optional>
#include <utility>
#include <variant>

namespace clawd {

enum class ErrorCode {
    InvalidArgument,
    NotFound,
    Ambiguous,
    Disabled,
    Covered,
    FocusLost,
    NotResponding,
    Timeout,
    Blocked,
    Denied,
    Busy,
    Stopped,
    NoConsent,
    Unsupported,
    Rejected, // The application refused the input, or changed it.
};

// The spelling that clients see, such as "not_found".
QString wireName(ErrorCode code);

struct Error {
    ErrorCode code;
    QString message;
    QString hint; // What to do about it; may be empty.

    QString sentence() const { return hint.isEmpty() ? message : message + ' ' + hint; }
};

template <typename T>
class [[nodiscard]] Result {
public:
    template <typename U = T, typename = std::enable_if_t<std::is_constructible_v<T, U&&> &&
                                                          !std::is_base_of_v<Result, std::decay_t<U>>>>
    Result(U&& value) : m_state(std::in_place_index<0>, std::forward<U>(value)) {}
    Result(Error error) : m_state(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    T& operator*() { return std::get<0>(m_state); }
    const T& operator*() const { return std::get<0>(m_state); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Error& error() const { return std::get<1>(m_state); }
    T valueOr(const T& fallback) const { return *this ? **this : fallback; }

private:
    std::variant<T, Error> m_state;
};

// The result of something that has no value; `return {};` is success.
class [[nodiscard]] Status {
public:
    Status() = default;
    Status(Error error) : m_error(std::move(error)) {}

    explicit operator bool() const { return !m_error; }
    const Error& error() const { return *m_error; }

private:
    std::optional<Error> m_error;
};

// std::visit over a set of lambdas.
template <typename... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};
template <typename... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

} // namespace clawd

#define CLAWD_JOIN_TOKENS(a, b) a##b
#define CLAWD_JOIN(a, b) CLAWD_JOIN_TOKENS(a, b)

// Returns the error of a failed Result or Status from the calling function.
#define TRY(...)                                                                                               \
    do {                                                                                                       \
        if (const auto& tried = (__VA_ARGS__); !tried)                                                         \
            return tried.error();                                                                              \
    } while (false)

// As TRY, and on success moves the value into `target`, which may be a declaration.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define TRY_SET(target, ...) CLAWD_TRY_SET(CLAWD_JOIN(tried, __COUNTER__), target, __VA_ARGS__)
#define CLAWD_TRY_SET(result, target, ...)                                                                     \
    auto result = (__VA_ARGS__);                                                                               \
    if (!result)                                                                                               \
        return result.error();                                                                                 \
    target = std::move(*result)
// NOLINTEND(bugprone-macro-parentheses)
