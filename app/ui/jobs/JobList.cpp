#include "app/ui/jobs/JobList.h"

#include "core/base/Files.h"
#include "core/guides/files/FlowFile.h"
#include "recorder/OfferedFlows.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QStandardItemModel>
#include <QToolButton>
#include <QTreeView>

namespace clawd {
namespace {

// The guide's key, and the job's name.
constexpr int jobRole = toneRole + 1;

bool listsJobs(const GuideFile& file) {
    return file.guide && !file.builtIn && !file.guide->recordingNames().isEmpty();
}

} // namespace

JobList::JobList(Session& session, RecordingController& controller)
    : m_session(session), m_controller(controller), m_model(new QStandardItemModel(0, 2, this)) {
    m_search->setObjectName("jobSearch");
    m_list->setObjectName("jobs");
    m_list->setModel(m_model);
    m_list->setHeaderHidden(true);
    m_list->setItemsExpandable(false);
    m_list->setIndentation(8);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_empty->setContentsMargins(12, 4, 12, 8);
    setFocusProxy(m_list);
    QVBoxLayout* column = makeColumn(this);
    QHBoxLayout* top = makeRow({m_search, makeMenuButton()}, {8, 8, 4, 6});
    top->setSpacing(2);
    column->addLayout(top);
    column->addWidget(m_empty);
    column->addWidget(m_list, 1);

    const auto open = [this](const QModelIndex& index) {
        const QStringList job = index.siblingAtColumn(0).data(jobRole).toStringList();
        if (m_isListing || job.isEmpty())
            return;
        m_session.editor.open(job[0], job[1]);
        chosen();
    };
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, open);
    connect(m_list, &QTreeView::clicked, this, open);
    connect(m_search, &QLineEdit::textChanged, this, [this] { listJobs(); });
    connect(m_search, &QLineEdit::returnPressed, this,
            [this, open] { open(m_model->index(0, 0, m_model->index(0, 0))); });
    for (Notifier<>* change : {&session.library.changed, &session.uiServices.runs.lastResults().changed})
        change->add(this, [this] { listJobs(); });
    session.editor.opened.add(this, [this] { selectOpenJob(); });
    session.library.renamed.add(this, [this](const QString& guide, const QString& from, const QString& to) {
        if (const Status followed = followRenamedFlow(m_session.uiServices.settings, guide, from, to);
            !followed)
            m_controller.said(Tone::Bad, followed.error().sentence());
    });
    session.uiServices.runs.lastResults().reload();
    listJobs();
}

QWidget* JobList::makeMenuButton() {
    auto* menu = new QMenu(this);
    const auto add = [&](const char* name, Glyph glyph, const QString& text, void (JobList::*perform)()) {
        QAction* action = menu->addAction(iconOf(glyph), text, this, perform);
        action->setObjectName(name);
        m_list->addAction(action);
        return action;
    };
    add("newJob", Glyph::Add, tr("New empty job…"), &JobList::askForNew);
    add("importJob", Glyph::Import, tr("Import…"), &JobList::import);
    menu->addSeparator();
    const QList ofOpenJob{
        add("renameJob", Glyph::Pencil, tr("Rename…"), &JobList::askToRename),
        add("exportJob", Glyph::Export, tr("Export as a flow file…"), &JobList::exportOpenJob),
        add("deleteJob", Glyph::Trash, tr("Delete…"), &JobList::askToDelete)};
    menu->addSeparator();
    QAction* offer = menu->addAction(tr("Offer to AI clients as a tool"), this, &JobList::toggleOffer);
    offer->setObjectName("offerJob");
    offer->setCheckable(true);
    m_list->addAction(offer);
    const auto update = [this, ofOpenJob, offer] {
        for (QAction* action : ofOpenJob + QList{offer})
            action->setEnabled(m_session.editor.isOpen());
        offer->setChecked(isOpenJobOffered());
    };
    connect(menu, &QMenu::aboutToShow, this, update);
    m_session.editor.opened.add(this, update);
    update();
    auto* more = new QAction(iconOf(Glyph::List), tr("New, import, rename, export or delete"), this);
    more->setMenu(menu);
    return makeToolButton(more, Qt::ToolButtonIconOnly);
}

bool JobList::hasJobs() const {
    return std::ranges::any_of(m_session.library.files(), listsJobs);
}

QStandardItem* JobList::resultItem(const QString& guide, const QString& job) const {
    const auto last = m_session.uiServices.runs.lastResults().of(guide, job);
    const int kind = last ? int(last->kind) : -1;
    auto* item = new QStandardItem(
        QStringList{tr("worked"), tr("needs a look"), tr("failed")}.value(kind, tr("not run")));
    item->setData(int(QList{Tone::Good, Tone::Warning, Tone::Bad}.value(kind, Tone::Quiet)), toneRole);
    if (last)
        item->setToolTip(
            tr("Last run: %1").arg(locale().toString(last->time.toLocalTime(), QLocale::ShortFormat)));
    return item;
}

void JobList::listJobs() {
    const QScopedValueRollback listing(m_isListing, true);
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    QFont bold = font();
    bold.setBold(true);
    m_model->setRowCount(0);
    for (const GuideFile& file : m_session.library.files()) {
        if (!listsJobs(file))
            continue;
        auto group = std::make_unique<QStandardItem>(file.guide->title().simplified());
        group->setFont(bold);
        group->setFlags(Qt::ItemIsEnabled);
        for (const QString& name : file.guide->recordingNames()) {
            const QString known = QStringList{name, group->text(),
                                              file.guide->json()["recordings"][name]["description"].toString()}
                                      .join(' ');
            if (!std::ranges::all_of(
                    words, [&](const QString& word) { return known.contains(word, Qt::CaseInsensitive); }))
                continue;
            auto* item = new QStandardItem(name);
            item->setData(QStringList{file.key, name}, jobRole);
            group->appendRow({item, resultItem(file.key, name)});
        }
        if (group->hasChildren()) {
            m_model->appendRow(group.release());
            m_list->setFirstColumnSpanned(m_model->rowCount() - 1, {}, true);
        }
    }
    m_list->expandAll();
    m_empty->setText(hasJobs() ? tr("No job has these words.") : tr("Your jobs will be listed here."));
    m_empty->setVisible(m_model->rowCount() == 0);
    selectOpenJob();
}

void JobList::selectOpenJob() {
    const QScopedValueRollback listing(m_isListing, true);
    const QStringList open{m_session.editor.guide(), m_session.editor.recording().name};
    m_list->setCurrentIndex(
        m_model->match(m_model->index(0, 0), jobRole, open, 1, Qt::MatchExactly | Qt::MatchRecursive).value(0));
}

void JobList::askForNew() {
    auto* dialog = new FormDialog(*this, tr("A new job"), tr("Create"));
    const QLineEdit* name = dialog->addField("newName", tr("Name"), {});
    QLineEdit* app = dialog->addField("newApp", tr("Application"), {});
    app->setPlaceholderText(tr("Its name in the menu, or its command"));
    dialog->submit = [this, dialog, name, app] {
        const Recording job{.name = name->text().simplified(), .app = app->text().trimmed()};
        if (job.name.isEmpty() || job.app.isEmpty())
            return dialog->reportProblem(tr("Give the job a name and an application."));
        m_session.library.add(job, [this, open = QPointer(dialog), job](const Result<QString>& key) {
            if (key)
                m_session.editor.open(*key, job.name);
            if (open)
                open->conclude(key);
        });
    };
    m_controller.present(dialog);
}

void JobList::askToRename() {
    auto* dialog = new FormDialog(*this, tr("Rename the job"), tr("Rename"));
    const QString former = m_session.editor.recording().name;
    const QLineEdit* name = dialog->addField("newName", tr("Name"), former);
    dialog->submit = [this, dialog, name, former, guide = m_session.editor.guide()] {
        m_session.library.rename(guide, former, name->text(),
                                 [open = QPointer(dialog)](const Result<QString>& key) {
                                     if (open)
                                         open->conclude(key);
                                 });
    };
    m_controller.present(dialog);
}

void JobList::askToDelete() {
    const QString name = m_session.editor.recording().name;
    auto* dialog = new FormDialog(*this, tr("Delete “%1”?").arg(name), tr("Delete"));
    dialog->addNote(tr("This cannot be undone. Its past runs are kept."), Tone::Plain);
    dialog->submit = [this, dialog, name, guide = m_session.editor.guide()] {
        m_session.library.remove(guide, name, [open = QPointer(dialog)](const Result<QString>& key) {
            if (open)
                open->conclude(key);
        });
    };
    m_controller.present(dialog);
}

void JobList::import() {
    askForFile(*this, tr("Import a job"), tr("Flows and guides (*.yaml *.yml *.json)"), {},
               [this](const QString& path) {
                   m_session.library.install(path, [this, path](const Result<QString>& key) {
                       m_controller.said(key ? Tone::Good : Tone::Bad,
                                         key ? tr("Imported %1.").arg(path) : key.error().sentence());
                   });
               });
}

bool JobList::isOpenJobOffered() const {
    return std::ranges::any_of(m_session.uiServices.settings.load().valueOr({}).offeredFlows,
                               [this](const OfferedFlow& offer) {
                                   return offer.is(m_session.editor.guide(), m_session.editor.recording().name);
                               });
}

void JobList::toggleOffer() {
    const SettingsFile& settings = m_session.uiServices.settings;
    const QString& guide = m_session.editor.guide();
    const QString& job = m_session.editor.recording().name;
    const auto change = [&]() -> Result<QString> {
        if (isOpenJobOffered()) {
            TRY(withdrawFlow(settings, guide, job));
            return tr("This job is no longer offered as a tool.");
        }
        TRY_SET(const QString tool, offerFlow(settings, guide, job));
        return tr("AI clients can now do this job with the tool %1.").arg(tool);
    };
    const Result<QString> changed = change();
    m_controller.said(changed ? Tone::Good : Tone::Bad, changed ? *changed : changed.error().sentence());
}

void JobList::exportOpenJob() {
    const Recording job = m_session.editor.recording();
    askForFile(*this, tr("Export the job"), tr("Flows (*.yaml)"), job.name + ".yaml",
               [this, job](const QString& path) {
                   const Status written = writeFile(path, flowYaml(job));
                   m_controller.said(
                       written ? Tone::Good : Tone::Bad,
                       written ? tr("Exported to %1. It holds small pictures of your screen.").arg(path)
                               : written.error().sentence());
               });
}

} // namespace clawd
