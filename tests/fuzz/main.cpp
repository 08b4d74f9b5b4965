// libFuzzer's way in. CLAWD_FUZZ names the check, and CLAWD_CORPUS the folder that gets its seeds.
#include "core/base/Files.h"
#include "tests/fuzz/Checks.h"
#include "tests/fuzz/JsonMutation.h"

extern "C" size_t LLVMFuzzerMutate(char* data, size_t size, size_t room);

namespace {

clawd::fuzz::Check chosenCheck = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
    using namespace clawd;
    const QString name = qEnvironmentVariable("CLAWD_FUZZ");
    chosenCheck = fuzz::checks().value(name);
    if (!chosenCheck)
        qFatal("The checks are: %s", qPrintable(fuzz::checks().keys().join(", ")));
    const QString corpus = qEnvironmentVariable("CLAWD_CORPUS");
    int number = 0;
    for (const QByteArray& seed : corpus.isEmpty() ? QByteArrayList() : fuzz::seedsOf(name))
        if (const Status written = writeFile(QString("%1/seed-%2").arg(corpus).arg(++number), seed); !written)
            qFatal("%s", qPrintable(written.error().message));
    return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(char* data, size_t size, size_t room, unsigned seed) {
    const auto mutateBytes = [](QByteArray bytes) {
        const qsizetype used = bytes.size();
        bytes.resize(used + 16);
        return bytes.first(qsizetype(LLVMFuzzerMutate(bytes.data(), used, bytes.size())));
    };
    const auto json = seed % 4 == 0
                          ? std::nullopt
                          : clawd::fuzz::mutateJson(QByteArray(data, qsizetype(size)), seed, mutateBytes);
    if (!json || size_t(json->size()) > room)
        return LLVMFuzzerMutate(data, size, room);
    std::ranges::copy(*json, data);
    return json->size();
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    chosenCheck(QByteArray(data, qsizetype(size)));
    return 0;
}
