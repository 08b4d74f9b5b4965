#pragma once

#include "core/guides/Recording.h"

namespace clawd {

// One flow as a file of its own, in which a step's action is a key. Its `app` or `site` is its guide's.

// Whether the name ends as that of a flow file does.
bool hasFlowSuffix(const QString& name);
// `file` gives the flow its name if it has none, and is named in errors.
Result<Recording> parseFlow(const QByteArray& content, const QString& file);
Result<Recording> readFlowFile(const QString& path);
// What only a replay needs goes under `recordedKey`, at the end.
QByteArray flowYaml(const Recording& recording);
// A script for the Python client. The flows that it calls must have been loaded.
Result<QByteArray> flowPython(const Recording& recording);

inline const QString recordedKey = "recorded";
// The keys of a step or a flow that hold steps.
inline const QStringList blockKeys{"steps", "then", "else", "setup", "cleanup", "look_up"};

} // namespace clawd
