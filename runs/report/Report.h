#pragma once

#include "runs/Journal.h"
#include "runs/report/PictureFolder.h"

namespace clawd {

// A folder of HTML that opens without a server.
class ReportFolder {
public:
    // It is refused if it holds anything but an earlier report.
    static Result<ReportFolder> open(const QString& path);

    PictureFolder pictures() const;
    QString indexPath() const;

    // `caseAt` gives the rows or the tests in their order. Pictures that none of them names are removed.
    Status write(const QString& title, bool isOfTests, qsizetype count,
                 const std::function<Result<JournalEntry>(qsizetype)>& caseAt) const;

private:
    QString m_path;
};

// In the form that Maven's Surefire writes. A test's `inputs` has its "file".
Status writeJunit(const QString& path, const QList<JournalEntry>& tests, const PictureFolder& pictures);

} // namespace clawd
