// A small address book for a first job to run against: clawd-sample [FILE]. It adds each contact to FILE.
#include <QApplication>
#include <QComboBox>
#include <QFile>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>

namespace {

class AddressBook : public QWidget {
public:
    explicit AddressBook(const QString& path) : m_file(path) {
        setWindowTitle("Sample address book");
        auto* add = new QPushButton("Add contact");
        m_kind->addItems({"Customer", "Supplier", "Partner"});
        m_status->setTextFormat(Qt::PlainText);
        m_contacts->setAccessibleName("Contacts");
        auto* form = new QFormLayout(this);
        form->addRow("Company", m_company);
        form->addRow("City", m_city);
        form->addRow("Kind", m_kind);
        for (QWidget* part : QList<QWidget*>{add, m_status, m_contacts})
            form->addRow(part);
        connect(add, &QPushButton::clicked, this, [this] { addContact(); });
        if (!path.isEmpty() && m_file.open(QIODevice::ReadWrite))
            m_contacts->addItems(QString::fromUtf8(m_file.readAll()).split('\n', Qt::SkipEmptyParts));
        resize(340, 300);
        // Where it hides least of the window that starts it.
        move(screen()->availableGeometry().bottomRight() - QPoint(width() + 16, height() + 140));
    }

private:
    void addContact() {
        if (m_company->text().trimmed().isEmpty())
            return m_status->setText("Error: the company is missing");
        const QString contact =
            QStringList{m_company->text(), m_city->text(), m_kind->currentText()}.join(", ");
        if (!m_file.fileName().isEmpty() && (m_file.write(contact.toUtf8() + '\n') < 0 || !m_file.flush()))
            return m_status->setText("Error: " + m_file.errorString());
        m_contacts->addItem(contact);
        m_contacts->scrollToBottom();
        m_status->setText(QString("Contact %1 added").arg(m_contacts->count()));
        m_company->clear();
        m_city->clear();
    }

    QFile m_file;
    QLineEdit* m_company = new QLineEdit;
    QLineEdit* m_city = new QLineEdit;
    QComboBox* m_kind = new QComboBox;
    QLabel* m_status = new QLabel("Ready");
    QListWidget* m_contacts = new QListWidget;
};

} // namespace

int main(int argc, char** argv) {
    // So that it has a tree however it is started.
    qputenv("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");
    const QApplication application(argc, argv);
    AddressBook book(QApplication::arguments().value(1));
    book.show();
    return QApplication::exec();
}
