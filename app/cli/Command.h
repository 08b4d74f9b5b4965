#pragma once

#include "core/base/Result.h"

#include <QCommandLineParser>

namespace clawd {

// One command as it was typed. `run` returns the exit code; an error is printed and gives 1.
struct Invocation {
    const QCommandLineParser& flags;
    QStringList words; // What follows the command's name.
    char* program;

    // For `--desktop`; empty if it was not given.
    QString desktop() const { return flags.value("desktop"); }
    bool wantsJson() const { return flags.isSet("json"); }
};

Result<int> runServe(const Invocation& invocation);
Result<int> runStart(const Invocation& invocation);
Result<int> runStatus(const Invocation& invocation);
Result<int> runTools(const Invocation& invocation);
Result<int> runTask(const Invocation& invocation);
Result<int> runWindow(const Invocation& invocation);
Result<int> runMcp(const Invocation& invocation);
Result<int> runCall(const Invocation& invocation);
Result<int> runRecord(const Invocation& invocation);
Result<int> runReplay(const Invocation& invocation);
Result<int> runRun(const Invocation& invocation);
Result<int> runSettle(const Invocation& invocation);
Result<int> runTest(const Invocation& invocation);
Result<int> runExport(const Invocation& invocation);
Result<int> runAnswer(const Invocation& invocation);
Result<int> runOffer(const Invocation& invocation);
Result<int> runGuides(const Invocation& invocation);
Result<int> runStop(const Invocation& invocation);
Result<int> runPause(const Invocation& invocation);
Result<int> runResume(const Invocation& invocation);
Result<int> runApprove(const Invocation& invocation);
Result<int> runConsent(const Invocation& invocation);
Result<int> runToken(const Invocation& invocation);
Result<int> runRules(const Invocation& invocation);
Result<int> runDoctor(const Invocation& invocation);

} // namespace clawd
