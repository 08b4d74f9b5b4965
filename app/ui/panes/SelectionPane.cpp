#include "app/ui/panes/SelectionPane.h"

#include "app/ui/panes/CopyButton.h"
#include "app/ui/panes/FactSheet.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollArea>
#include <QTreeView>

#include <algorithm>

namespace clawd {
namespace {

// Long enough to look from our window to the application.
constexpr Millis pointingDuration = 1500ms;

} // namespace

SelectionPane::SelectionPane(Session& session)
    : m_session(session), m_facts(new FactSheet), m_runner(session.uiServices.dispatcher) {
    auto* page = new QWidget;
    QVBoxLayout* column = makeColumn(page);
    column->addWidget(makeDetails(), 1);
    column->addLayout(makeButtons());
    m_content = new ContentOrReason(page);
    makeColumn(this)->addWidget(m_content);
    setFocusProxy(m_list);

    Inspection& inspection = session.inspection;
    for (Notifier<>* change : {&inspection.selectionChanged, &inspection.sceneChanged,
                               &inspection.readingChanged, &session.inspector.modeChanged})
        change->add(this, [this] { followSelection(); });
    followSelection();
}

QWidget* SelectionPane::makeDetails() {
    m_rows.setHorizontalHeaderLabels({tr("Find by"), tr("Locator"), tr("Matches")});
    m_list->setObjectName("locators");
    m_list->setModel(&m_rows);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->setMinimumHeight(6 * (fontMetrics().height() + 6));
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] { updateButtons(); });

    auto* details = new QWidget;
    details->setBackgroundRole(QPalette::Base);
    QVBoxLayout* column = makeColumn(details);
    column->addWidget(m_facts);
    column->addLayout(makeRow({m_list}, {5, 0, 5, 0}), 1);
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidgetResizable(true);
    scroller->setWidget(details);
    return scroller;
}

QLayout* SelectionPane::makeButtons() {
    m_click = new QPushButton(iconOf(Glyph::Pointer), tr("Click"));
    m_type = new QPushButton(iconOf(Glyph::Keyboard), tr("Type"));
    m_point = new QPushButton(tr("Point"));
    m_point->setToolTip(tr("Fly the blue cursor to it on the desktop"));
    m_typed = new QLineEdit;
    m_typed->setPlaceholderText(tr("Text to type"));
    m_typed->setAccessibleName(tr("Text to type"));
    m_copy = new CopyButton(m_session.uiServices);
    m_copy->offerText("Python", [this] { return m_locators.value(0).python; });
    m_copy->offer(tr("Click, with %1"), [this] { return clickCall(); });
    m_copy->offer(tr("Type, with %1"), [this] { return typeCall(); });
    m_click->setObjectName("click");
    m_point->setObjectName("point");
    m_type->setObjectName("type");
    m_typed->setObjectName("typed");
    m_copy->setObjectName("copySelection");
    m_outcome->setObjectName("outcome");
    connect(m_click, &QPushButton::clicked, this, [this] { perform(clickCall()); });
    connect(m_point, &QPushButton::clicked, this, [this] {
        m_session.uiServices.board.add(
            Layer::Selection,
            {{.points = {m_session.inspection.selectedBounds().centre()}, .duration = pointingDuration}});
    });
    connect(m_type, &QPushButton::clicked, this, [this] { perform(typeCall()); });
    connect(m_typed, &QLineEdit::returnPressed, m_type, &QPushButton::click);

    auto* grid = new QGridLayout;
    grid->setContentsMargins(8, 8, 8, 4);
    grid->setSpacing(5);
    grid->addLayout(makeRow({m_point, m_click}, {}), 0, 0);
    grid->addWidget(m_copy, 0, 1);
    grid->addWidget(m_typed, 1, 0);
    grid->addWidget(m_type, 1, 1);
    grid->addWidget(m_outcome, 2, 0, 1, 2);
    return grid;
}

void SelectionPane::followSelection() {
    const Inspection& inspection = m_session.inspection;
    const Node* node = inspection.selectedNode();
    const OcrLine* line = inspection.selectedLine();
    const QString lineKey = line ? QString::number(inspection.selectedLineIndex()) + line->text : QString();
    const QString subject = node ? node->handle : lineKey;
    // The buttons must never act on what was selected before.
    if (std::exchange(m_subject, subject) != subject) {
        m_detailsWorker.cancel();
        m_actions.clear();
        m_outcome->clear();
        m_typed->clear();
        showLocators({});
    }
    if (subject.isEmpty())
        return m_content->explain(
            EmptyReason{Glyph::Pointer, tr("Nothing is selected"),
                        tr("Choose an element, a line of text or a place in the picture.")});
    m_content->explain({});
    m_facts->describe(inspection, m_actions);
    m_typed->setEchoMode(node && node->is(State::Password) ? QLineEdit::Password : QLineEdit::Normal);
    updateButtons();
    m_stale = true;
    if (!m_detailsWorker.isBusy())
        examine();
}

// Locators are shown without waiting for the actions, which come from an application that may hang.
void SelectionPane::examine() {
    const Inspection& inspection = m_session.inspection;
    const Node* node = inspection.selectedNode();
    const QString handle = node ? node->handle : QString();
    m_stale = false;
    const auto findLocators = [&ids = m_session.uiServices.ids, scene = inspection.scene(), handle,
                               reading = inspection.reading(),
                               line = inspection.selectedLineIndex()](const Context&) {
        return locatorsFor(scene, reading, handle.isEmpty() ? nullptr : scene.view.tree.withHandle(handle),
                           line < 0 ? nullptr : &reading.lines[line], ids);
    };
    const auto findActions = [&uiServices = m_session.uiServices, handle](const Context& context) {
        return handle.isEmpty() || !uiServices.permission.mayRead()
                   ? QStringList()
                   : uiServices.probe.actionsOf({.handle = handle}, context).valueOr({});
    };
    m_detailsWorker.run(findLocators, [this, findActions](const QList<LocatorChoice>& locators) {
        showLocators(locators);
        m_detailsWorker.run(findActions, [this](const QStringList& actions) {
            m_actions = actions;
            m_facts->describe(m_session.inspection, m_actions);
            if (m_stale)
                examine();
        });
    });
}

QString SelectionPane::kindName(LocatorChoice::Kind kind) {
    return QStringList{tr("Own id"),     tr("Name"),     tr("Role, name"),
                       tr("Session id"), tr("OCR text"), tr("Position")}
        .at(int(kind));
}

void SelectionPane::showLocators(const QList<LocatorChoice>& locators) {
    const bool same = locators == m_locators;
    m_locators = locators;
    if (same)
        return;
    m_rows.setRowCount(0);
    for (const LocatorChoice& locator : locators) {
        const QList<QStandardItem*> row{new QStandardItem(kindName(locator.kind)),
                                        new QStandardItem(locator.text),
                                        new QStandardItem(QString::number(locator.matches))};
        row[0]->setData(int(Tone::Quiet), toneRole);
        row[2]->setData(int(locator.reliable ? Tone::Good : Tone::Warning), toneRole);
        row[2]->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        if (!locator.reliable)
            row[2]->setToolTip(tr("This may lead to another element, or to none."));
        m_rows.appendRow(row);
    }
    const auto best = std::ranges::find(locators, true, &LocatorChoice::reliable);
    m_list->setCurrentIndex(m_rows.index(int(best - locators.begin()), 0));
    updateButtons();
}

std::optional<ToolCall> SelectionPane::clickCall() const {
    const int row = m_list->currentIndex().row();
    return row >= 0 && row < m_locators.size() && m_locators[row].reliable
               ? std::optional(m_locators[row].click)
               : std::nullopt;
}

// By the chosen locator if that can type, else by the best one that can.
std::optional<ToolCall> SelectionPane::typeCall() const {
    for (const LocatorChoice& locator :
         m_locators.mid(std::max(m_list->currentIndex().row(), 0), 1) + m_locators)
        if (auto call = locator.type; call && locator.reliable) {
            call->arguments["text"] = m_typed->text();
            return call;
        }
    return std::nullopt;
}

void SelectionPane::updateButtons() {
    const bool mayAct = m_session.inspector.mode() != Inspector::Mode::Past && !m_runner.isBusy();
    m_click->setEnabled(mayAct && clickCall());
    m_point->setEnabled(m_session.uiServices.board.available() &&
                        m_session.inspector.mode() == Inspector::Mode::Present &&
                        !m_session.inspection.selectedBounds().isEmpty());
    m_type->setEnabled(mayAct && typeCall());
    m_typed->setEnabled(typeCall().has_value());
    m_copy->setEnabled(clickCall() || typeCall());
}

void SelectionPane::perform(const std::optional<ToolCall>& call) {
    if (!call)
        return;
    m_outcome->setTone(Tone::Quiet);
    m_outcome->setText(tr("Running…"));
    m_runner.run({*call}, [this](const ToolReply& reply) {
        const bool confirmed = reply.confirmed.value_or(false);
        if (reply.failure) {
            m_outcome->setTone(Tone::Bad);
            m_outcome->setText(reply.text);
        } else {
            m_outcome->setTone(confirmed ? Tone::Good : Tone::Warning);
            m_outcome->setText(confirmed ? tr("Done, and its effect was seen.")
                                         : tr("Sent, but no effect was seen."));
        }
        updateButtons();
        if (m_session.inspector.mode() == Inspector::Mode::Present)
            m_session.inspector.refresh();
    });
    updateButtons();
}

} // namespace clawd
