#pragma once

#include "app/cli/Command.h"
#include "app/host/Diagnostics.h"
#include "core/ports/reading/LanguageModel.h"

namespace clawd {

QList<QCommandLineOption> modelOptions();
// `--api-key -` reads the key from the terminal or standard input.
ModelChoice modelChoiceOf(const QCommandLineParser& flags);

// For doctor: saves or forgets what the flags say, and tries each provider that is set up.
Result<QList<Finding>> setUpModels(const QCommandLineParser& flags);
// For start: fails if the provider that was asked for refuses, and only warns if there is none.
Status checkModelAtStart(const ModelChoice& choice);

} // namespace clawd
