#include "Jobs.h"

#include <QDir>

namespace clawd::test {

namespace {

bool isDocument(const Node& node) {
    return node.takesText() && node.is(State::Multiline);
}

std::function<void(Site&)> opening(const QStringList& command, const QString& title) {
    return [=](Site& site) {
        site.desktop.start(QStringList{"env", "-C", site.desktop.home()} + command);
        site.person.seeWindow(title);
    };
}

QStringList savedFiles(Site& site) {
    QStringList files;
    for (const QString& name : QDir(site.desktop.home()).entryList(QDir::Files, QDir::Name))
        files << name + '=' + QString::fromUtf8(site.desktop.read(name)).trimmed();
    return files;
}

QStringList clipboard(Site& site) {
    Program paste({"xclip", "-o", "-selection", "clipboard"}, site.desktop.environment);
    return paste.exitCode() == 0 ? QStringList{"copied=" + paste.output().simplified()} : QStringList();
}

// Each field's last value, and every click.
QStringList formState(Site& site) {
    QMap<QString, QString> fields;
    QStringList lines;
    for (const QString& line : site.form->output().split('\n', Qt::SkipEmptyParts)) {
        if (line.startsWith("clicked="))
            lines << line;
        else if (!line.startsWith("ready="))
            fields[line.section('=', 0, 0)] = line;
    }
    lines += fields.values();
    lines.sort();
    return lines;
}

Job savingInMousepad() {
    return {.canBeStarted = true,
            .open = opening({"mousepad"}, "Mousepad"),
            .perform =
                [](Person& person) {
                    person.click(person.see(isDocument, "the document").center());
                    person.type("Buy milk");
                    person.click("File");
                    person.click("Save As...");
                    person.seeWindow("Save As");
                    person.see("Name:");
                    person.type("~/note.txt");
                    person.click("Save");
                    person.awaitClosed("Save As");
                    person.seeWindow("note.txt");
                },
            .state = savedFiles,
            .recorded = {"note.txt=Buy milk"},
            .parameters = {{"text", "Zoë's quiz: 3 × 4"}, {"name", "~/quiz.txt"}},
            .replayed = {"quiz.txt=Zoë's quiz: 3 × 4"}};
}

Job reckoningInGalculator() {
    return {.canBeStarted = true,
            .open = opening({"galculator"}, "galculator"),
            .perform =
                [](Person& person) {
                    for (const char* key : {"7", "*", "6", "+", "1", "2", "=", "Edit", "Copy Display Value"})
                        person.click(key);
                },
            .state = clipboard,
            .recorded = {"copied=54"},
            .replayed = {"copied=54"}};
}

Job shoutingInFeatherPad() {
    return {.canBeStarted = true,
            .open = opening({"featherpad"}, "Untitled"),
            .perform =
                [](Person& person) {
                    person.click(person.see(isDocument, "the document").center());
                    person.type("quiet words");
                    for (const char* item : {"Edit", "Select All", "Edit", "To Upper Case", "File", "Save As"})
                        person.click(item);
                    person.seeWindow("Save as");
                    person.see("Save");
                    person.type("~/loud.txt");
                    person.press("Return");
                    person.awaitClosed("Save as");
                    person.seeWindow("loud.txt");
                },
            .state = savedFiles,
            .recorded = {"loud.txt=QUIET WORDS"},
            .parameters = {{"text", "a lazy zebra"}, {"file_name", "~/zebra.txt"}},
            .replayed = {"zebra.txt=A LAZY ZEBRA"}};
}

Job summingInCalc() {
    return {.canBeStarted = true,
            .prepare = [](Site& site) { site.desktop.installOfficeWithoutTips(); },
            .open = opening({"libreoffice", "--calc", "--nologo"}, "Calc"),
            .perform =
                [](Person& person) {
                    person.click("B2");
                    for (const char* entry : {"12", "30", "=B2+B3"}) {
                        person.type(entry);
                        person.press("Return");
                    }
                    person.click("B4");
                    person.press("ctrl+c");
                },
            .state = clipboard,
            .recorded = {"copied=42"},
            .parameters = {{"b2", "100"}},
            .replayed = {"copied=130"}};
}

Job fillingInChromium() {
    return {.open = [](Site& site) { site.form = &site.desktop.form("chromium"); },
            .perform =
                [](Person& person) {
                    person.click("Full name");
                    person.type("Ada Lovelace");
                    for (const char* control : {"Subscribe", "Colour", "Green", "Apply"})
                        person.click(control);
                },
            .state = formState,
            .recorded = {"clicked=Apply", "colour=Green", "name=Ada Lovelace", "subscribe=true"},
            .parameters = {{"full_name", "Zoë Quartz"}},
            .replayed = {"clicked=Apply", "colour=Green", "name=Zoë Quartz", "subscribe=true"}};
}

Job copyingBetweenEditors() {
    return {
        .open =
            [](Site& site) {
                site.desktop.write("source/source.txt", "Carried over");
                site.desktop.write("source/target.txt", "");
                opening({"featherpad", site.desktop.home("source/target.txt")}, "target.txt")(site);
                site.desktop.moveActiveWindow(900, 300);
                opening({"mousepad", site.desktop.home("source/source.txt")}, "source.txt")(site);
                site.desktop.moveActiveWindow(40, 60);
            },
        .perform =
            [](Person& person) {
                person.click(person.see(isDocument, "the document").center());
                person.press("ctrl+a");
                person.press("ctrl+c");
                person.press("alt+Tab");
                person.seeWindow("target.txt");
                person.click(person.see(isDocument, "the document").center(), {"3"});
                person.click("Paste");
                person.press("ctrl+s");
            },
        .state =
            [](Site& site) {
                QStringList changed;
                for (const auto& [name, was] : {std::pair("source", "Carried over"), std::pair("target", "")})
                    if (const QByteArray now = site.desktop.read(QString("source/%1.txt").arg(name)).trimmed();
                        now != was)
                        changed << QString("%1=%2").arg(name, now);
                return changed;
            },
        .recorded = {"target=Carried over"},
        .replayed = {"target=Carried over"}};
}

Job ordering(const QString& toolkit) {
    return {
        .open =
            [=](Site& site) {
                site.form = &site.desktop.fixture({"form/order.py", toolkit, site.variation});
            },
        .perform =
            [](Person& person) {
                person.click("First name");
                person.type("Ada");
                person.press("Tab");
                person.type("Byron");
                person.click("City");
                person.type("London");
                const int row =
                    person.see([](const Node& node) { return node.name == "Pears"; }, "Pears").center().y();
                person.click(person
                                 .see(
                                     [=](const Node& node) {
                                         return node.name == "Add" && node.bounds.y <= row &&
                                                row < node.bounds.bottom();
                                     },
                                     "its button")
                                 .center());
                person.click("Gift wrap");
                person.click("Save draft");
            },
        .state = formState,
        .recorded = {"city=London", "clicked=Pears", "clicked=save", "first=Ada", "last=Byron", "wrap=true"},
        .parameters = {{"first_name", "Mary"}, {"city", "Jedburgh"}},
        .replayed = {"city=Jedburgh", "clicked=Pears", "clicked=save", "first=Mary", "last=Byron",
                     "wrap=true"}};
}

} // namespace

Job jobNamed(const QString& name) {
    static const QMap<QString, Job (*)()> jobs{
        {"mousepad", savingInMousepad},       {"galculator", reckoningInGalculator},
        {"featherpad", shoutingInFeatherPad}, {"calc", summingInCalc},
        {"chromium", fillingInChromium},      {"copy", copyingBetweenEditors}};
    Job job = jobs.contains(name) ? jobs[name]() : ordering(name.section('_', 1));
    job.name = name;
    return job;
}

} // namespace clawd::test
