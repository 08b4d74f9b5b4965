#include "app/ui/recordings/GuidesPane.h"

#include "app/ui/recordings/GuidePage.h"

#include <QAction>
#include <QFileInfo>
#include <QFontDatabase>
#include <QFormLayout>
#include <QHeaderView>
#include <QJsonDocument>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStandardItemModel>
#include <QTextEdit>
#include <QToolButton>
#include <QTreeView>

namespace clawd {
namespace {

// The guide's key, and the recording's name.
constexpr int guideEntryRole = toneRole + 1;

QList<QStandardItem*> guideRow(const QIcon& icon, const QString& title, const QString& remark, Tone tone,
                               const QStringList& entry) {
    QList<QStandardItem*> cells{new QStandardItem(icon, title.simplified()),
                                new QStandardItem(remark.simplified())};
    cells[0]->setData(entry, guideEntryRole);
    cells[1]->setData(int(tone), toneRole);
    return cells;
}

} // namespace

GuidesPane::GuidesPane(Session& session, RecordingController& recordingController)
    : m_session(session), m_recordingController(recordingController),
      m_model(new QStandardItemModel(0, 2, this)), m_page(new QTextEdit),
      m_edit(makeAction("editGuide", Glyph::Pencil, tr("Edit"), &GuidesPane::edit)),
      m_rename(makeAction("renameRecording", Glyph::Keyboard, tr("Rename…"), &GuidesPane::rename)),
      m_export(makeAction("exportGuide", Glyph::Export, tr("Export…"), &GuidesPane::exportGuide)),
      m_remove(makeAction("removeGuide", Glyph::Trash, tr("Remove"), &GuidesPane::askToRemove)) {
    m_list->setObjectName("guides");
    m_list->setModel(m_model);
    m_list->setRootIsDecorated(true);
    m_list->setHeaderHidden(true);
    m_list->setExpandsOnDoubleClick(false);
    m_list->header()->resizeSection(0, 36 * fontMetrics().horizontalAdvance('0'));
    setFocusProxy(m_list);
    m_page->setObjectName("guidePage");
    m_page->setAccessibleName(tr("Guide"));
    m_page->setReadOnly(true);
    m_page->setFrameShape(QFrame::NoFrame);
    m_page->document()->setDocumentMargin(12);
    m_message->setObjectName("guidesMessage");

    m_question
        ->addButton(tr("Remove"),
                    [this] {
                        m_question->say({});
                        m_session.library.remove(m_key, m_recording, reportInPane({}));
                    })
        ->setObjectName("confirmRemoval");
    m_question->addButton(tr("Keep"), [this] { m_question->say({}); });
    QAction* import = makeAction("importGuide", Glyph::Import, tr("Import…"), &GuidesPane::install);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makeRow({makeToolButton(m_edit), makeToolButton(m_rename), makeToolButton(m_remove),
                               nullptr, makeToolButton(import), makeToolButton(m_export)},
                              {8, 4, 8, 4}));
    column->addWidget(m_question);
    column->addWidget(m_message);
    column->addWidget(makeHalves(m_list, m_page, 44), 1);

    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                const QStringList entry = current.siblingAtColumn(0).data(guideEntryRole).toStringList();
                if (entry == QStringList{m_key, m_recording})
                    return;
                m_key = entry.value(0);
                m_recording = entry.value(1);
                m_question->say({});
                showSelection();
            });
    connect(m_list, &QTreeView::doubleClicked, m_edit, &QAction::trigger);
    session.library.changed.add(this, [this] { listGuides(); });
    listGuides();
}

QAction* GuidesPane::makeAction(const char* name, Glyph glyph, const QString& text,
                                void (GuidesPane::*perform)()) {
    auto* action = new QAction(iconOf(glyph), text, this);
    action->setObjectName(name);
    connect(action, &QAction::triggered, this, perform);
    return action;
}

void GuidesPane::listGuides() {
    // Without signals, so that the selection outlasts its row.
    m_list->selectionModel()->reset();
    m_model->setRowCount(0);
    for (const GuideFile& one : m_session.library.files()) {
        const QStringList entry{one.key, {}};
        if (!one.guide) {
            m_model->appendRow(
                guideRow(iconOf(Glyph::Warning, Tone::Bad), one.key,
                         QString(one.guide.error().message).replace(one.path, QFileInfo(one.path).fileName()),
                         Tone::Bad, entry));
            continue;
        }
        const auto cells = guideRow(iconOf(Glyph::Book), one.guide->title(),
                                    one.builtIn ? tr("built in") : QString(), Tone::Quiet, entry);
        for (const QString& name : one.guide->recordingNames())
            cells[0]->appendRow(guideRow(iconOf(Glyph::Run, Tone::Quiet), name,
                                         one.guide->json()["recordings"][name]["description"].toString(),
                                         Tone::Quiet, {one.key, name}));
        m_model->appendRow(cells);
    }
    m_list->expandAll();
    select(m_key, m_recording);
}

void GuidesPane::select(const QString& key, const QString& recording) {
    const QModelIndex first = m_model->index(0, 0);
    QModelIndexList found;
    for (const QString& name : {recording, QString()})
        found += m_model->match(first, guideEntryRole, QStringList{key, name}, 1,
                                Qt::MatchExactly | Qt::MatchRecursive);
    m_list->setCurrentIndex(found.value(0, first));
    showSelection();
}

const GuideFile* GuidesPane::file() const {
    const QList<GuideFile>& files = m_session.library.files();
    const auto found = std::ranges::find(files, m_key, &GuideFile::key);
    return found == files.end() ? nullptr : &*found;
}

void GuidesPane::showSelection() {
    const GuideFile* chosen = file();
    const bool isUsable = chosen && chosen->guide;
    m_edit->setEnabled(isUsable);
    m_export->setEnabled(isUsable);
    m_rename->setEnabled(isUsable && !m_recording.isEmpty());
    m_remove->setEnabled(chosen && (!chosen->builtIn || !m_recording.isEmpty()));
    if (isUsable && !m_recording.isEmpty())
        m_page->setHtml(GuidePage::ofRecording(chosen->guide->recording(m_recording).valueOr({})));
    else
        m_page->setHtml(chosen ? GuidePage::ofGuide(*chosen) : QString());
}

GuideCatalog::Done GuidesPane::reportInPane(const QString& success) {
    return [this, success](const Result<QString>& key) {
        m_message->say(key ? Tone::Good : Tone::Bad, key ? success : key.error().sentence());
        if (key)
            select(*key, {});
    };
}

GuideCatalog::Done GuidesPane::reportInDialog(FormDialog* dialog) {
    return [open = QPointer(dialog), report = reportInPane({})](const Result<QString>& key) {
        if (open)
            open->conclude(key);
        else
            report(key);
    };
}

void GuidesPane::edit() {
    if (!m_recording.isEmpty()) {
        m_session.editor.open(m_key, m_recording);
        return m_recordingController.stepsWanted();
    }
    const QJsonObject before = GuideCatalog::notesOf(*file()->guide);
    auto* dialog =
        new FormDialog(*this, tr("Edit the guide “%1”").arg(file()->guide->title().simplified()), tr("Save"));
    dialog->addNote(tr("Shortcuts, workflows and tips, as JSON. Its recordings are kept as they are."));
    auto* text = new QPlainTextEdit(QString::fromUtf8(QJsonDocument(before).toJson()));
    text->setObjectName("guideJson");
    text->setAccessibleName(tr("Guide"));
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    text->setMinimumSize(640, 380);
    dialog->form().addRow(text);
    text->setFocus();
    dialog->submit = [this, dialog, text, before, key = m_key] {
        m_session.library.rewrite(key, before, text->toPlainText().toUtf8(), reportInDialog(dialog));
    };
    dialog->present();
}

void GuidesPane::rename() {
    auto* dialog = new FormDialog(*this, tr("Rename the recording"), tr("Rename"));
    const QLineEdit* name = dialog->addField("newName", tr("Name"), m_recording);
    dialog->submit = [this, dialog, name, key = m_key, from = m_recording] {
        m_session.library.rename(key, from, name->text(), reportInDialog(dialog));
    };
    connect(dialog, &QDialog::accepted, this,
            [this, name, key = m_key] { select(key, name->text().simplified()); });
    dialog->present();
}

void GuidesPane::install() {
    askForFile(*this, tr("Import a guide"), tr("Guides and flows (*.json *.yaml *.yml)"), {},
               [this](const QString& path) {
                   m_session.library.install(path, reportInPane(tr("Imported %1.").arg(path)));
               });
}

void GuidesPane::exportGuide() {
    askForFile(*this, tr("Export the guide"), tr("Guides (*.json)"), m_key + ".json",
               [this, key = m_key](const QString& path) {
                   m_session.library.exportTo(key, path,
                                              reportInPane(tr("Exported to %1, with its pictures.").arg(path)));
               });
}

void GuidesPane::askToRemove() {
    m_message->say(Tone::Plain, {});
    m_question->say(m_recording.isEmpty()
                        ? tr("Remove the guide “%1” with all its recordings? This cannot be undone.").arg(m_key)
                        : tr("Remove the recording “%1”? This cannot be undone.").arg(m_recording));
}

} // namespace clawd
