#pragma once

#include "core/guides/GuideStore.h"
#include "runs/Attempt.h"
#include "runs/Progress.h"
#include "runs/report/PictureFolder.h"

namespace clawd {

struct FlowTest {
    QString file;
    Result<Recording> flow; // Or why it cannot run.
    ParameterValues parameters;

    QString name() const;
};

// Each file, and the YAML files in and below each folder but for those that another of them calls. They are
// sorted, so that all shards agree.
Result<QList<FlowTest>> findTests(const QStringList& paths, const GuideStore& guides);

struct TestOptions {
    int retries = 0;
    int jobs = 1;
    PictureFolder pictures;
    bool keepsAllPictures = false; // Otherwise only those of attempts that failed.
};

// Runs each test on a new desktop, and adds its result to the journal under its file.
void runTests(const QList<FlowTest>& tests, const TestOptions& options, const MakeWorker& makeWorker,
              Journal& journal, Progress& progress);

} // namespace clawd
