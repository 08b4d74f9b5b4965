#include "core/base/Files.h"
#include "runs/report/Report.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace clawd {
namespace {

QString secondsOf(qint64 milliseconds) {
    return QString::number(double(milliseconds) / 1000, 'f', 3);
}

// XML cannot hold these at all.
QString withoutControls(QString text) {
    static const QRegularExpression controls(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
    return text.replace(controls, QChar(QChar::ReplacementCharacter));
}

QString stepLines(const QJsonArray& steps) {
    QStringList lines;
    for (const QJsonValue step : steps)
        lines << step["text"].toString();
    return withoutControls(lines.join('\n'));
}

// As Jenkins and GitLab find pictures: those of the failed step, or else the last.
QString attachmentLines(const QJsonArray& steps, const PictureFolder& pictures) {
    QString picture;
    for (const QJsonValue step : steps) {
        picture = step["after"].toString(step["before"].toString(picture));
        if (step["status"] == "failed")
            break;
    }
    return picture.isEmpty() ? QString() : QString("\n[[ATTACHMENT|%1/%2]]\n").arg(pictures.folder, picture);
}

void writeFailure(QXmlStreamWriter& xml, const char* element, const QString& message, const QJsonArray& steps) {
    xml.writeStartElement(element);
    xml.writeAttribute("message", withoutControls(message));
    xml.writeAttribute("type", "failed");
    if (qstrcmp(element, "failure") == 0)
        xml.writeCharacters(stepLines(steps));
    else
        xml.writeTextElement("stackTrace", stepLines(steps));
    xml.writeEndElement();
}

void writeTest(QXmlStreamWriter& xml, const JournalEntry& test, const PictureFolder& pictures) {
    using enum CaseStatus;
    const CaseStatus status = test.state.status;
    const QString file = withoutControls(test.inputs["file"].toString());
    xml.writeStartElement("testcase");
    xml.writeAttribute("name", withoutControls(test.title));
    xml.writeAttribute("classname", file);
    xml.writeAttribute("time", secondsOf(test.milliseconds));
    xml.writeStartElement("properties");
    for (const auto& [name, value] :
         {std::pair("status", nameOf(status)), {"verified", test.state.isVerified ? "true" : "false"}}) {
        xml.writeEmptyElement("property");
        xml.writeAttribute("name", name);
        xml.writeAttribute("value", value);
    }
    xml.writeEndElement();

    QString output = stepLines(test.steps);
    if (status == Failed) {
        writeFailure(xml, "failure", test.message, test.steps);
        output += attachmentLines(test.steps, pictures);
    } else if (status == Skipped || status == Pending) {
        xml.writeEmptyElement("skipped");
        xml.writeAttribute("message", status == Pending ? "The tests were stopped before this one."
                                                        : withoutControls(test.message));
    }
    for (const QJsonValue attempt : test.earlier) {
        writeFailure(xml, status == Failed ? "rerunFailure" : "flakyFailure", attempt["message"].toString(),
                     attempt["steps"].toArray());
        output += attachmentLines(attempt["steps"].toArray(), pictures);
    }
    xml.writeTextElement("system-out", output);
    xml.writeEndElement();
}

} // namespace

Status writeJunit(const QString& path, const QList<JournalEntry>& tests, const PictureFolder& pictures) {
    QMap<CaseStatus, int> counts;
    qint64 milliseconds = 0;
    for (const JournalEntry& test : tests) {
        ++counts[test.state.status];
        milliseconds += test.milliseconds;
    }
    QByteArray content;
    QXmlStreamWriter xml(&content);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    for (const char* element : {"testsuites", "testsuite"}) {
        xml.writeStartElement(element);
        xml.writeAttribute("name", "clawdcursor");
        xml.writeAttribute("tests", QString::number(tests.size()));
        xml.writeAttribute("failures", QString::number(counts[CaseStatus::Failed]));
        xml.writeAttribute("errors", "0");
        xml.writeAttribute("skipped",
                           QString::number(counts[CaseStatus::Skipped] + counts[CaseStatus::Pending]));
        xml.writeAttribute("time", secondsOf(milliseconds));
    }
    for (const JournalEntry& test : tests)
        writeTest(xml, test, pictures);
    xml.writeEndDocument();
    return writeFile(path, content);
}

} // namespace clawd
