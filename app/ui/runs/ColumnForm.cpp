#include "app/ui/runs/ColumnForm.h"

#include "app/ui/kit/Controls.h"
#include "core/base/Text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QToolButton>

namespace clawd {

ColumnForm::ColumnForm(Session& session, QWidget& above)
    : m_run(session.openRun), m_above(above),
      m_canStartPrivateDesktop(session.uiServices.canStartPrivateDesktop) {
    makeColumn(this);
    m_run.reloaded.add(this, [this] { follow(); });
    m_run.changed.add(this, [this] {
        m_content->setEnabled(!m_run.isRunning());
        // With another key, rows that were entered would seem to be new.
        m_key->setEnabled(
            m_run.counts().value(CaseStatus::Done) + m_run.counts().value(CaseStatus::Uncertain) == 0);
    });
    rebuild();
}

QJsonObject ColumnForm::secrets() const {
    QJsonObject given;
    for (const auto& [name, field] : m_secrets.asKeyValueRange())
        if (!field->isHidden() && !field->text().isEmpty())
            given[name] = field->text();
    return given;
}

void ColumnForm::showMoreOptions() {
    m_more->setChecked(true);
}

void ColumnForm::follow() {
    const LoadedRun& loaded = m_run.loaded();
    QStringList shape = QStringList{loaded.run.guide, loaded.run.job, loaded.run.sheetPath} + loaded.columns +
                        loaded.sheetNames;
    for (const Parameter& parameter : loaded.parameters())
        shape << parameter.name + (parameter.secret ? " secret" : "");
    if (std::exchange(m_builtFor, shape) != shape)
        rebuild();
}

void ColumnForm::rebuild() {
    const bool showedMore = m_more && m_more->isChecked();
    if (m_content) {
        m_content->hide();
        // One of its fields may be what has led here.
        m_content->setParent(nullptr);
        m_content->deleteLater();
    }
    m_secrets.clear();
    m_content = new QWidget;
    auto* form = new QFormLayout(m_content);
    form->setContentsMargins(12, 10, 12, 10);
    form->setVerticalSpacing(8);
    const LoadedRun& loaded = m_run.loaded();
    if (loaded.sheetNames.size() > 1) {
        QList<std::pair<QString, QString>> sheets;
        for (const QString& name : loaded.sheetNames)
            sheets.append({name, name});
        addFlag(*form, tr("Sheet"), "sheet", sheets);
    }
    form->addRow(
        new Label(tr("Where does each of the job's values come from?"), Tone::Quiet, Label::Fit::Wrap));
    for (const Parameter& parameter : loaded.parameters())
        addParameter(parameter, *form);

    auto* options = new QWidget;
    m_more = makeDisclosure(tr("More options"), options);
    m_more->setObjectName("moreOptions");
    form->addRow(m_more);
    form->addRow(options);
    addOptions(*new QFormLayout(options));
    m_more->setChecked(showedMore);
    layout()->addWidget(m_content);
    QWidget* previous = &m_above;
    for (QWidget* field : m_content->findChildren<QWidget*>())
        if (field->focusPolicy() & Qt::TabFocus && field->window() == m_above.window())
            setTabOrder(std::exchange(previous, field), field);
}

void ColumnForm::addParameter(const Parameter& parameter, QFormLayout& form) {
    const QString name = parameter.name;
    auto* columns = new QComboBox;
    columns->setObjectName("column_" + name);
    columns->setAccessibleName(tr("Column for %1").arg(name));
    columns->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    columns->addItem(tr("The same for each row:"));
    // One that the sheet has lost stays chosen, so that its rows do not silently get another value.
    QStringList names = m_run.loaded().columns + QStringList{m_run.run().columns.value(name)};
    names.removeAll(QString());
    names.removeDuplicates();
    // A column may hold secrets, so its first cell shows only where the job has none.
    const bool showsCells = std::ranges::none_of(m_run.loaded().flow.parameters, &Parameter::secret);
    for (const QString& column : std::as_const(names)) {
        const QString cell =
            showsCells ? leftWhole(m_run.loaded().firstCells[column], 24).simplified() : QString();
        columns->addItem(iconOf(Glyph::Table, Tone::Quiet),
                         cell.isEmpty() ? column : tr("%1 (“%2”, …)").arg(column, cell), column);
    }
    columns->setCurrentIndex(std::max(columns->findData(m_run.run().columns.value(name)), 0));
    QLineEdit* value = parameter.secret
                           ? makeKeyField("value_" + name, tr("The secret, unless the keyring has it"))
                           : makeField("value_" + name, m_run.run().fixed.value(name, parameter.fallback), {});
    value->setAccessibleName(tr("Value of %1").arg(name));
    auto* both = new QVBoxLayout;
    both->setSpacing(4);
    both->addWidget(columns);
    both->addWidget(value);
    form.addRow(new Label(name), both);
    value->setVisible(columns->currentIndex() == 0);
    if (parameter.secret)
        m_secrets[name] = value;

    const auto apply = [this, columns, value, name, isSecret = parameter.secret] {
        value->setVisible(columns->currentIndex() == 0);
        m_run.change([&](SheetRun& run) {
            run.columns.remove(name);
            run.fixed.remove(name);
            if (columns->currentIndex() > 0)
                run.columns[name] = columns->currentData().toString();
            else if (!isSecret)
                run.fixed[name] = value->text();
        });
    };
    connect(columns, &QComboBox::currentIndexChanged, this, apply);
    if (!parameter.secret)
        connect(value, &QLineEdit::textChanged, this, apply);
}

void ColumnForm::addOptions(QFormLayout& form) {
    form.setContentsMargins({});
    form.setRowWrapPolicy(QFormLayout::WrapAllRows);
    if (m_canStartPrivateDesktop) {
        addSwitch(form, "onPrivateDesktop", tr("Work out of sight, on a private desktop"),
                  &SheetRun::isPrivate);
        form.addRow(
            new Label(tr("The application uses your settings and data there. Close it on this desktop first."),
                      Tone::Quiet, Label::Fit::Wrap));
    }
    addSwitch(form, "allowHealing", tr("Go on if a target has changed a little"), &SheetRun::allowsHealing);
    QList<std::pair<QString, QString>> keys{{tr("All of its cells"), {}}};
    for (const QString& column : m_run.loaded().columns)
        keys.append({column, column});
    m_key = addFlag(form, tr("A row is known by"), "key", keys);
    m_key->setToolTip(
        tr("Choose a column with a different value in each row if you may edit rows after they were entered."));
    addFlag(form, tr("In the sheet, 03/04/2027 means"), "dates",
            {{tr("What its column suggests"), {}}, {tr("3 April"), "dmy"}, {tr("March 4"), "mdy"}});
    addFlag(
        form, tr("The sheet's decimal mark"), "decimal",
        {{tr("What its column suggests"), {}}, {tr("Decimal point"), "point"}, {tr("Decimal comma"), "comma"}});
    addFlag(form, tr("Enter dates as"), "enter-dates",
            {{"2027-04-03", {}},
             {"03.04.2027", "dd.mm.yyyy"},
             {"03/04/2027", "dd/mm/yyyy"},
             {"04/03/2027", "mm/dd/yyyy"}});
    addFlag(form, tr("Enter numbers as"), "enter-decimal", {{"12.5", {}}, {"12,5", "comma"}});
    QList<std::pair<QString, QString>> encodings{{"UTF-8", {}}};
    for (const char* name : {"windows-1252", "windows-1250", "windows-1251", "ISO-8859-15", "GB18030", "Big5",
                             "Shift_JIS", "EUC-KR"})
        encodings.emplace_back(name, name);
    addFlag(form, tr("Encoding of a CSV file"), "encoding", encodings);
}

QWidget* ColumnForm::addFlag(QFormLayout& form, const QString& caption, const QString& flag,
                             const QList<std::pair<QString, QString>>& choices) {
    auto* box = new QComboBox;
    box->setObjectName("flag_" + flag);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const auto& [text, value] : choices)
        box->addItem(text, value);
    box->setCurrentIndex(std::max(box->findData(m_run.run().flags.value(flag)), 0));
    form.addRow(caption, box);
    connect(box, &QComboBox::currentIndexChanged, this, [this, box, flag] {
        m_run.change([&](SheetRun& run) {
            run.flags[flag] = box->currentData().toString();
            // The columns are then others.
            if (flag == "sheet" || flag == "encoding")
                run.columns = run.fixed = {};
        });
    });
    return box;
}

void ColumnForm::addSwitch(QFormLayout& form, const char* name, const QString& caption,
                           bool SheetRun::*member) {
    auto* box = new QCheckBox(caption);
    box->setObjectName(name);
    box->setChecked(m_run.run().*member);
    form.addRow(box);
    connect(box, &QCheckBox::toggled, this,
            [this, member](bool isOn) { m_run.change([&](SheetRun& run) { run.*member = isOn; }); });
}

} // namespace clawd
