#include "app/inspect/recordings/Sample.h"

#include "core/base/Files.h"
#include "core/base/Native.h"
#include "core/guides/files/FlowFile.h"

#include <QCoreApplication>

namespace clawd::sample {

QStringList command() {
    return {native::programBesideUs(programName), dataPath("sample/address-book.txt")};
}

QString sheetPath() {
    return dataPath("sample/contacts.csv");
}

Result<Recording> prepare() {
    TRY(makePrivateFolder(dataPath("sample")));
    TRY_SET(const QByteArray rows, readFile(":/sample/contacts.csv"));
    if (!QFile::exists(sheetPath()))
        TRY(writeFile(sheetPath(), rows));
    TRY_SET(Recording job, readFlowFile(":/sample/job.yaml"));
    job.forEachStep([](Step& step) {
        if (step.is<action::Launch>())
            step.action =
                action::Launch{Template::literal(command().first()), {Template::literal(command().last())}};
    });
    return job;
}

bool isItsJob(const QString& guide, const QString& name) {
    return guide == programName && name == readFlowFile(":/sample/job.yaml").valueOr({}).name;
}

} // namespace clawd::sample
