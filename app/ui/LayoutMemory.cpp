#include "app/ui/LayoutMemory.h"

#include "core/base/Files.h"

#include <QCheckBox>
#include <QRegularExpression>
#include <QSplitter>
#include <QTabWidget>

namespace clawd {
namespace {

// The Live switch is not saved, so that capturing starts only when the person asks for it.
const QRegularExpression rememberedSwitches("Layer$|^interactiveOnly$");
const QRegularExpression rememberedSplitters("Split$");
const QRegularExpression rememberedTabs("^(senses|calls)Tabs$");

} // namespace

void restoreLayout(QWidget& window) {
    const QJsonObject json = parseJsonObject(readFile(dataPath("window.json")).valueOr({}), {}).valueOr({});
    const auto bytes = [&](const QString& key) {
        return QByteArray::fromBase64(json[key].toString().toLatin1());
    };
    window.restoreGeometry(bytes("geometry"));
    for (QSplitter* splitter : window.findChildren<QSplitter*>(rememberedSplitters))
        splitter->restoreState(bytes(splitter->objectName()));
    for (QTabWidget* tabs : window.findChildren<QTabWidget*>(rememberedTabs))
        tabs->setCurrentIndex(json[tabs->objectName()].toInt());
    for (QCheckBox* box : window.findChildren<QCheckBox*>(rememberedSwitches))
        box->setChecked(json[box->objectName()].toBool(box->isChecked()));
}

void saveLayout(const QWidget& window) {
    QJsonObject json{{"geometry", QString::fromLatin1(window.saveGeometry().toBase64())}};
    for (const QSplitter* splitter : window.findChildren<QSplitter*>(rememberedSplitters))
        json[splitter->objectName()] = QString::fromLatin1(splitter->saveState().toBase64());
    for (const QTabWidget* tabs : window.findChildren<QTabWidget*>(rememberedTabs))
        json[tabs->objectName()] = tabs->currentIndex();
    for (const QCheckBox* box : window.findChildren<QCheckBox*>(rememberedSwitches))
        json[box->objectName()] = box->isChecked();
    if (const Status saved = writePrivateFile(dataPath("window.json"), compactJson(json)); !saved)
        qWarning("%s", qPrintable(saved.error().message));
}

} // namespace clawd
