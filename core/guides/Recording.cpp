#include "core/guides/Recording.h"

#include "core/base/Files.h"
#include "core/base/Text.h"

#include <QBuffer>
#include <QCryptographicHash>

namespace clawd {
namespace {

using Block = ListedStep::Block;

QString hashOf(const QByteArray& content, int digits) {
    return QString::fromLatin1(
        QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex().left(digits));
}

void listBlock(const QList<Step>& steps, ListedStep place, QList<ListedStep>& all) {
    place.siblings = &steps;
    for (const Step& step : steps) {
        place.step = &step;
        all << place;
        ListedStep inside{.block = step.is<action::If>() ? Block::Then : Block::Loop,
                          .depth = place.depth + 1,
                          .parent = int(all.size()) - 1};
        for (const QList<Step>* block : step.blocks()) {
            listBlock(*block, inside, all);
            inside.block = Block::Else;
        }
    }
}

QList<QList<Step>*> outerBlocksOf(Recording& recording) {
    QList<QList<Step>*> blocks{&recording.steps, &recording.setup, &recording.cleanup, &recording.lookUp};
    for (Handler& handler : recording.handlers)
        blocks << &handler.steps;
    return blocks;
}

void visitBlocks(const QList<QList<Step>*>& blocks, const std::function<void(QList<Step>&, qsizetype)>& visit) {
    for (QList<Step>* block : blocks) {
        for (qsizetype index = 0; index < block->size(); ++index) {
            visit(*block, index);
            visitBlocks((*block)[index].blocks(), visit);
        }
    }
}

// Those outside its steps.
QList<Template*> conditionTemplatesOf(Recording& recording) {
    QList<Template*> all = recording.alreadyDone.templates();
    for (Handler& handler : recording.handlers)
        all += handler.when.templates();
    return all;
}

void renameEverywhere(Recording& recording, const QString& from, const QString& to) {
    for (Parameter& one : recording.parameters)
        if (one.name == from)
            one.name = to;
    recording.forEachStep([&](Step& step) { step.rename(from, to); });
    for (Template* text : conditionTemplatesOf(recording))
        text->rename(from, to);
    if (recording.outputs)
        std::ranges::replace(*recording.outputs, from, to);
}

} // namespace

QString parameterNameFor(const QString& label) {
    const QString name = leftWhole(wordsOf(label).join('_'), 40);
    return name.isEmpty() ? "text" : name;
}

bool isImageName(const QString& name) {
    static const QRegularExpression shape(R"(\A[0-9a-f]{16}\.png\z)");
    return shape.match(name).hasMatch();
}

QString Recording::digest() const {
    QJsonObject json = toJson();
    if (!json.contains("formatVersion"))
        json = {{"windows", json.value("windows")},
                {"parameters", json.value("parameters")},
                {"steps", json.value("steps")}};
    json.remove("description");
    json.remove("task");
    json.remove("wordings");
    return hashOf(compactJson(json), 32);
}

QString Recording::secretKey(const QString& parameterName) const {
    return QString("recording %1 %2").arg(wholeDigest(), parameterName);
}

QList<ListedStep> Recording::allSteps() const {
    QList<ListedStep> all;
    listBlock(steps, {}, all);
    listBlock(setup, {.block = Block::Setup}, all);
    listBlock(cleanup, {.block = Block::Cleanup}, all);
    listBlock(lookUp, {.block = Block::LookUp}, all);
    for (const Handler& handler : handlers)
        listBlock(handler.steps, {.block = Block::Handler, .handler = &handler}, all);
    return all;
}

void Recording::forEachStep(const std::function<void(Step&)>& visit) {
    visitBlocks(outerBlocksOf(*this), [&](QList<Step>& block, qsizetype index) { visit(block[index]); });
}

std::pair<QList<Step>*, qsizetype> Recording::placeOf(const QString& id) {
    std::pair<QList<Step>*, qsizetype> place;
    visitBlocks(outerBlocksOf(*this), [&](QList<Step>& block, qsizetype index) {
        if (block[index].id == id)
            place = {&block, index};
    });
    return place;
}

void Recording::numberSteps() {
    QSet<QString> taken;
    int count = 0;
    forEachStep([&](Step& step) {
        step.number = ++count;
        if (taken.contains(step.id))
            step.id.clear();
        taken << step.id;
    });
    forEachStep([&](Step& step) {
        if (!step.id.isEmpty())
            return;
        for (int number = step.number; taken.contains(step.id = QString("s%1").arg(number));)
            number = ++count;
        taken << step.id;
    });
}

const Parameter* Recording::parameter(const QString& parameterName) const {
    const auto found = std::ranges::find(parameters, parameterName, &Parameter::name);
    return found == parameters.end() ? nullptr : &*found;
}

QSet<QString> Recording::namesUsed() const {
    QStringList names = outputs.value_or(QStringList());
    for (const ListedStep& listed : allSteps())
        names += listed.step->namesUsed();
    Recording conditions{.handlers = handlers, .alreadyDone = alreadyDone};
    for (const Template* text : conditionTemplatesOf(conditions))
        names += text->names();
    return {names.begin(), names.end()};
}

QSet<QString> Recording::variableNames() const {
    QSet<QString> names;
    for (const ListedStep& listed : allSteps())
        if (const QString* variable = listed.step->variable(); variable && !variable->isEmpty())
            names << *variable;
    return names;
}

QStringList Recording::outputNames() const {
    if (outputs)
        return *outputs;
    QStringList names;
    for (const ListedStep& listed : allSteps())
        if (const auto* read = listed.step->as<action::Read>())
            names << read->into;
    names.removeDuplicates();
    return names;
}

void Recording::removeUnusedParameters() {
    const QSet<QString> used = namesUsed();
    parameters.removeIf([&](const Parameter& one) { return !used.contains(one.name); });
}

QString Recording::freeName(const QString& label) const {
    QSet<QString> taken = variableNames();
    for (const Parameter& one : parameters)
        taken << one.name;
    QString chosen = parameterNameFor(label);
    for (int number = 2; taken.contains(chosen); ++number)
        chosen = QString("%1_%2").arg(parameterNameFor(label)).arg(number);
    return chosen;
}

QString Recording::addParameter(const QString& label, const QString& fallback, bool secret) {
    removeUnusedParameters();
    parameters << Parameter{freeName(label), fallback, secret};
    return parameters.last().name;
}

Status Recording::rename(const QString& from, const QString& to) {
    if (to != parameterNameFor(to) || !isPlaceholderName(to))
        return Error{
            ErrorCode::InvalidArgument, "A parameter's name is up to 40 small letters, digits and underscores.",
            QString("Try %1.").arg(isPlaceholderName(parameterNameFor(to)) ? parameterNameFor(to) : "text")};
    if (to != from && (parameter(to) || variableNames().contains(to)))
        return Error{ErrorCode::InvalidArgument, QString("There is a parameter %1 already.").arg(to),
                     "Choose another name."};
    // A copy, since `from` may be one of the names that change.
    renameEverywhere(*this, QString(from), to);
    return {};
}

Recording Recording::adopt(Recording other) {
    QStringList names = other.variableNames().values();
    for (const Parameter& one : std::as_const(other.parameters))
        names << one.name;
    for (const QString& taken : std::as_const(names)) {
        if (!parameter(taken) && !variableNames().contains(taken))
            continue;
        Recording both{.parameters = parameters + other.parameters,
                       .steps = steps + setup + cleanup + lookUp + other.steps,
                       .handlers = handlers};
        renameEverywhere(other, taken, both.freeName(taken));
    }
    parameters += other.parameters;
    images.insert(other.images);
    if (outputs || other.outputs)
        outputs = outputNames() + other.outputNames();

    const qsizetype known = windows.size();
    QList<int> numbers{0};
    for (const RecordedWindow& window : std::as_const(other.windows)) {
        const auto isIt = [&](const RecordedWindow& own) {
            return own.process == window.process && own.dialog == window.dialog && own.site == window.site &&
                   own.appClass == window.appClass && (!window.dialog || own.title == window.title);
        };
        qsizetype index = 0;
        while (index < known && (!isIt(windows[index]) || numbers.contains(index + 1)))
            ++index;
        if (index == known)
            windows << window;
        numbers << int(index == known ? windows.size() : index + 1);
    }
    other.forEachStep([&](Step& step) {
        step.id.clear();
        step.window = numbers.value(step.window);
        if (auto* drag = step.as<action::Drag>())
            drag->dropWindow = numbers.value(drag->dropWindow);
    });
    return other;
}

Status Recording::insert(const Recording& other, int after) {
    numberSteps();
    const QList<ListedStep> all = allSteps();
    if (after < 0 || after > all.size())
        return Error{ErrorCode::InvalidArgument,
                     QString("%1 has %2 steps, and so no step %3.")
                         .arg(quoted(name), QString::number(all.size()), QString::number(after))};
    const QString id = after > 0 ? all[after - 1].step->id : QString();
    const Recording added = adopt(other);
    handlers += added.handlers;
    const auto [siblings, position] = after > 0 ? placeOf(id) : std::pair(&steps, qsizetype(-1));
    *siblings = siblings->first(position + 1) + added.steps + siblings->sliced(position + 1);
    numberSteps();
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
    for (const ListedStep& listed : allSteps()) {
        const Step& step = *listed.step;
        const auto* drag = step.as<action::Drag>();
        names << step.thumbnail;
        for (const auto& print : {step.target, drag ? drag->dropTarget : std::nullopt, step.hoverTarget})
            names << (print ? print->image : QString());
    }
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

} // namespace clawd
