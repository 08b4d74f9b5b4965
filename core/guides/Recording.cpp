#include "core/guides/Recording.h"

#include "core/base/Files.h"
#include "core/base/Text.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QImage>
#include <QJsonArray>
#include <QRegularExpression>

namespace clawd {
namespace {

QString hashOf(const QByteArray& content, int digits) {
    return QString::fromLatin1(
        QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex().left(digits));
}

} // namespace

QString RecordedWindow::label() const {
    return QString("[%1] %2").arg(oneLine(isPage() ? site : process), quoted(title));
}

QString Fingerprint::label() const {
    if (has(LocatorKind::Column))
        return QString("the cell %1 of %2").arg(quoted(column, 80), quoted(row, 80));
    if (role == Role::Edit && name.isEmpty())
        return "the text box";
    if (role)
        return name.isEmpty() ? roleName(*role) : roleName(*role) + ' ' + quoted(name, 80);
    if (has(LocatorKind::Field))
        return "the field by " + quoted(name, 80);
    if (!name.isEmpty())
        return quoted(name, 80);
    return has(LocatorKind::Image) ? "a picture" : "a blank place";
}

QString parameterNameFor(const QString& label) {
    const QString name = leftWhole(wordsOf(label).join('_'), 40);
    return name.isEmpty() ? "text" : name;
}

bool isImageName(const QString& name) {
    static const QRegularExpression shape(R"(\A[0-9a-f]{16}\.png\z)");
    return shape.match(name).hasMatch();
}

bool Step::goesByPlace() const {
    if ((action != Action::Click && action != Action::Drag) || !target)
        return false;
    if (!target->role)
        return target->has(LocatorKind::Place);
    return !points.isEmpty() && !isInteractive(*target->role) &&
           !QList{Role::Terminal, Role::Text, Role::Image, Role::HeaderItem, Role::ScrollBar}.contains(
               *target->role);
}

bool Step::maySubmit() const {
    if (action == Action::Press)
        return key.key == "Enter" ||
               (key.isCharacter() && !key.isPlain() && key != KeyChord{Modifier::Ctrl, "a"});
    return action == Action::Click && target && !target->has(LocatorKind::Field) &&
           (!target->role || clawd::isCommand(*target->role));
}

bool Step::isCommand() const {
    if (maySubmit() || (action == Action::Press && key.key == "Delete"))
        return true;
    return action == Action::Click && button == MouseButton::Left && points.isEmpty() && target &&
           target->role && QList{Role::Text, Role::Group, Role::Image, Role::Custom}.contains(*target->role);
}

void Consequence::renameParameter(const QString& from, const QString& to) {
    for (QStringList* list : {&texts, &errors, &also.appeared, &also.gone, &also.listed, &also.kept})
        list->replaceInStrings('{' + from + '}', '{' + to + '}');
}

bool Recording::lacksEvidence(qsizetype index) const {
    const Step& step = steps.at(index);
    if (!step.isCommand() || step.expect.isChange())
        return false;
    // Midway, a key or a click on a text may only move the caret, the focus or the selection.
    const bool pressesButton = step.action == Action::Click && step.maySubmit() && step.target->role;
    return pressesButton || index + 1 == steps.size() ||
           (step.maySubmit() && step.expect.kind == Consequence::Kind::Still);
}

QString Recording::digest() const {
    const QJsonObject json = toJson();
    return hashOf(
        compactJson(
            {{"windows", json["windows"]}, {"parameters", json["parameters"]}, {"steps", json["steps"]}}),
        32);
}

QString Recording::secretKey(const QString& parameterName) const {
    return QString("recording %1 %2").arg(digest(), parameterName);
}

const Parameter* Recording::parameter(const QString& parameterName) const {
    const auto found = std::ranges::find(parameters, parameterName, &Parameter::name);
    return found == parameters.end() ? nullptr : &*found;
}

bool Recording::uses(const Parameter& parameter) const {
    return std::ranges::any_of(
        steps, [&](const Step& step) { return step.usesParameter() && step.parameter == parameter.name; });
}

QString Recording::addParameter(const QString& label, const QString& fallback, bool secret) {
    parameters.removeIf([this](const Parameter& one) { return !uses(one); });
    QString chosen = parameterNameFor(label);
    for (int number = 2; parameter(chosen); ++number)
        chosen = QString("%1_%2").arg(parameterNameFor(label)).arg(number);
    parameters << Parameter{chosen, fallback, secret};
    return chosen;
}

Status Recording::renameParameter(const QString& from, const QString& to) {
    if (to != parameterNameFor(to))
        return Error{ErrorCode::InvalidArgument,
                     "A parameter's name is up to 40 small letters, digits and underscores.",
                     QString("Try %1.").arg(parameterNameFor(to))};
    if (to != from && parameter(to))
        return Error{ErrorCode::InvalidArgument, QString("There is a parameter %1 already.").arg(to)};
    for (Parameter& one : parameters)
        if (one.name == from)
            one.name = to;
    for (Step& step : steps) {
        if (step.usesParameter() && step.parameter == from)
            step.parameter = to;
        step.expect.renameParameter(from, to);
        step.becomes.replace('{' + from + '}', '{' + to + '}');
    }
    return {};
}

QString Recording::addImage(const QImage& image) {
    QBuffer png;
    if (!image.save(&png, "PNG"))
        return {};
    QString imageName = hashOf(png.data(), 16) + ".png";
    images[imageName] = png.data();
    return imageName;
}

QImage Recording::image(const QString& imageName) const {
    return QImage::fromData(images.value(imageName), "PNG");
}

QStringList Recording::imagesInUse() const {
    QStringList names;
    for (const Step& step : steps)
        names << step.thumbnail << step.target.value_or(Fingerprint()).image
              << step.dropTarget.value_or(Fingerprint()).image
              << step.hoverTarget.value_or(Fingerprint()).image;
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

} // namespace clawd
