#pragma once

#include "app/inspect/Session.h"

#include <QWidget>

class QFormLayout;
class QLineEdit;
class QToolButton;

namespace clawd {

// Which column gives each parameter of the open run its value, and how the sheet is read.
class ColumnForm : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ColumnForm)

public:
    // Tab leads from `above` to its first field.
    ColumnForm(Session& session, QWidget& above);

    // Those that were typed here. They are never stored.
    QJsonObject secrets() const;
    void showMoreOptions();

private:
    // It is made anew only if it needs other fields, so that the focus stays where it is.
    void follow();
    void rebuild();
    void addParameter(const Parameter& parameter, QFormLayout& form);
    void addOptions(QFormLayout& form);
    // The first of `choices` stands for no value. Each is a text and the flag's value.
    QWidget* addFlag(QFormLayout& form, const QString& caption, const QString& flag,
                     const QList<std::pair<QString, QString>>& choices);
    void addSwitch(QFormLayout& form, const char* name, const QString& caption, bool SheetRun::*member);

    OpenRun& m_run;
    QWidget& m_above;
    const bool m_canStartPrivateDesktop;
    QWidget* m_content = nullptr;
    QToolButton* m_more = nullptr;
    QWidget* m_key = nullptr;
    QMap<QString, QLineEdit*> m_secrets;
    QStringList m_builtFor;
};

} // namespace clawd
