#pragma once

#include "Person.h"

namespace clawd::test {

// A desktop on which a job is done, by a person or by a replay.
struct Site {
    TestDesktop desktop{{.size = {1920, 1200}}};
    Person person{desktop};
    QString variation;       // Of the order form.
    Program* form = nullptr; // A fixture that prints its state.
};

struct Job {
    QString name;
    bool canBeStarted = false; // By a replay, from the desktop's menu.
    std::function<void(Site&)> prepare = [](Site&) {};
    std::function<void(Site&)> open;
    std::function<void(Person&)> perform;
    // What the applications hold that they did not at first, as sorted name=value lines.
    std::function<QStringList(Site&)> state;
    QStringList recorded; // The state that the person leaves.
    QJsonObject parameters;
    QStringList replayed; // The state that a replay with those must leave.
};

inline void PrintTo(const Job& job, std::ostream* out) {
    *out << job.name;
}

// "mousepad", "galculator", "featherpad", "calc", "chromium" and "copy"; and the order form in each toolkit, as
// "order_gtk", "order_qt" and "order_web".
Job jobNamed(const QString& name);

} // namespace clawd::test
