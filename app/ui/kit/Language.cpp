#include "app/ui/kit/Language.h"

#include "core/base/Files.h"
#include "core/base/Translation.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace clawd {
namespace {

// The first of the person's languages that we have a translation for. QTranslator's own search would skip
// English.
QString systemLanguage() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        const QLocale locale(name);
        if (locale.language() == QLocale::English)
            break;
        if (locale.language() == QLocale::German)
            return "de";
        if (locale.language() == QLocale::Chinese && locale.script() == QLocale::SimplifiedHanScript)
            return "zh_CN";
    }
    return "en";
}

} // namespace

void installLanguage(const QString& language) {
    const QString chosen = language.isEmpty() ? systemLanguage() : language;
    setCoreCatalogue(readFile(":/translations/core_" + chosen + ".ts").valueOr({}));
    for (const QString& catalogue : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_",
                                     QString(":/translations/clawdcursor_")}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(catalogue + chosen + ".qm"))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace clawd
