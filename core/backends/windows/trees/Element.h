#pragma once

#include "core/backends/windows/system/Conversions.h"
#include "core/base/Clock.h"
#include "core/model/Effect.h"

#include <QSet>

namespace clawd::win {

// What can be asked of an element after the read that found it. Any of these may wait for its application.
struct ElementCalls {
    std::function<std::optional<QString>()> text = [] { return std::nullopt; };
    std::function<bool()> isFocused = [] { return false; };
    std::function<QList<KeyBinding>()> keys = [] { return QList<KeyBinding>(); };
    std::function<QStringList()> actions = [] { return QStringList(); };
    // False if it does not offer that.
    std::function<Result<bool>(const Operate&)> operate = [](const Operate&) { return false; };
};

// One part of a window, from whichever source describes it.
struct Element {
    Node node;
    ElementCalls calls;
    std::vector<Element> children;
    ScreenRect inner; // If set, its children show only here.

    // Keeps the start of it, and its length.
    void setValue(const QString& text) {
        constexpr qsizetype longestValue = 2000;
        const QList<uint> characters = text.toUcs4();
        node.length = int(characters.size());
        node.value = QString::fromUcs4(reinterpret_cast<const char32_t*>(characters.constData()),
                                       std::min(characters.size(), longestValue));
    }
};

// The state of one read.
struct Walk {
    bool includesOffscreen = false;
    QSet<HWND> described; // Child windows that an outer source has covered.
    bool isHung = false;
    bool isCut = false;

    // Counts one more element. False once the read has had its share of them, or of time.
    bool admits(int depth = 0) {
        constexpr int deepestNesting = 200;
        isCut = isCut || --m_remaining < 0 || depth > deepestNesting || Clock::now() > m_deadline;
        return !isCut && !isHung;
    }

    static constexpr Millis longest = 8s;

private:
    int m_remaining = 30'000;
    Clock::time_point m_deadline = Clock::now() + longest;
};

inline Error outOfRange(double lowest, double highest) {
    return {ErrorCode::InvalidArgument,
            QString("The value must be between %1 and %2.").arg(lowest).arg(highest)};
}

} // namespace clawd::win
