#include "tests/fuzz/Checks.h"

#include "core/base/Files.h"

namespace clawd::fuzz {

const QMap<QString, Check>& checks() {
    static const QMap<QString, Check> all{{"chords", checkChord},
                                          {"tags", checkTags},
                                          {"guides", checkGuide},
                                          {"flows", checkFlowFile},
                                          {"templates", checkTemplate},
                                          {"sheets", checkSheet},
                                          {"mcp", checkMcp},
                                          {"arguments", checkArgumentsOf}};
    return all;
}

QByteArrayList seedsOf(const QString& name) {
    QByteArray content = readFile(CLAWD_SEEDS "/" + name + ".txt").valueOr({}).trimmed();
    return content.isEmpty() ? QByteArrayList() : content.replace("\n\n", QByteArray(1, '\0')).split('\0');
}

} // namespace clawd::fuzz
