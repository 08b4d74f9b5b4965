#pragma once

#include "app/ui/recordings/RecordingController.h"

#include <QAction>

class QMenu;

namespace clawd {

// What the editor can do with the open job's steps. Each action is enabled while it is possible.
class StepCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(StepCommands)

public:
    // Their keys work in `pane`.
    StepCommands(Session& session, RecordingController& controller, QWidget& pane);

    QAction* add; // These two have menus.
    QAction* moveTo;
    QAction* edit;
    QAction* pickTarget;
    QAction* addCheck;
    QAction* addHandler;
    QList<QAction*> history;
    QList<QAction*> arranging;
    QList<QAction*> running;

private:
    using Test = std::function<bool()>;
    using FindPlace = std::function<std::optional<StepDestination>(const QList<ListedStep>&, int)>;
    QAction* make(const char* name, const QIcon& icon, const QString& text, const QKeySequence& keys,
                  const Test& isPossible, const std::function<void()>& perform);
    QAction* makeMove(const char* name, const QIcon& icon, const QString& text, const QKeySequence& keys,
                      const FindPlace& find);
    QAction* makePointing(const char* name, Glyph glyph, const QString& text, const QString& prompt,
                          Result<Step> (PickedElement::*makeStep)(Recording&) const);
    void fillAddMenu(QMenu& menu);
    void fillMoveMenu(QMenu& menu);
    void makeRunCommands();
    void openDialog(const Step& step, const QString& title);
    void askForHandler();
    void showState();

    Session& m_session;
    RecordingEditor& m_editor;
    RecordingController& m_controller;
    QWidget& m_pane;
    bool m_awaitsJobForHandler = false;
    QList<std::pair<QAction*, Test>> m_conditions;
};

} // namespace clawd
