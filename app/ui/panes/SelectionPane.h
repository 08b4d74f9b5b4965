#pragma once

#include "app/inspect/Locators.h"
#include "app/inspect/Session.h"
#include "app/inspect/ToolRunner.h"
#include "app/ui/kit/Notices.h"

#include <QStandardItemModel>

namespace clawd {

class CopyButton;
class FactSheet;

// The selected element, the ways to name it in a call, and buttons that make those calls.
class SelectionPane : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SelectionPane)

public:
    explicit SelectionPane(Session& session);

private:
    QWidget* makeDetails();
    QLayout* makeButtons();
    void followSelection();
    void examine();
    void showLocators(const QList<LocatorChoice>& locators);
    void updateButtons();
    std::optional<ToolCall> clickCall() const;
    std::optional<ToolCall> typeCall() const;
    void perform(const std::optional<ToolCall>& call);
    static QString kindName(LocatorChoice::Kind kind);

    Session& m_session;
    ContentOrReason* m_content = nullptr;
    FactSheet* m_facts;
    QTreeView* m_list = makeList(tr("Locators"));
    QPushButton* m_click = nullptr;
    QPushButton* m_point = nullptr;
    QPushButton* m_type = nullptr;
    QLineEdit* m_typed = nullptr;
    CopyButton* m_copy = nullptr;
    Label* m_outcome = new Label({}, Tone::Quiet, Label::Fit::Elide);
    QStandardItemModel m_rows;
    QList<LocatorChoice> m_locators;
    QStringList m_actions;
    QString m_subject; // Identifies the selection, to tell a new one from an update.
    bool m_stale = false;
    ToolRunner m_runner;
    Worker m_detailsWorker;
};

} // namespace clawd
