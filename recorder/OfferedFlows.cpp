#include "recorder/OfferedFlows.h"

#include "core/base/Text.h"

#include <QLocale>
#include <QRegularExpression>

namespace clawd {
namespace {

Status changeOffers(const SettingsFile& settings, const std::function<void(QList<OfferedFlow>&)>& change) {
    return settings.update([&](QJsonObject& json) -> Status {
        TRY_SET(Settings now, Settings::fromJson(json));
        change(now.offeredFlows);
        QJsonArray offers;
        for (const OfferedFlow& flow : std::as_const(now.offeredFlows))
            offers << QJsonObject{{"tool", flow.tool}, {"app", flow.app}, {"recording", flow.recording}};
        json["offeredFlows"] = offers;
        return {};
    });
}

// Providers take only ASCII in the names of tools and arguments.
QString asciiNameFor(const QString& name, const QString& fallback, const QStringList& taken) {
    static const QRegularExpression others("[^a-z0-9_]");
    const QString plain =
        wordsOf(name).join('_').normalized(QString::NormalizationForm_KD).remove(others).left(50);
    const QString base = hasLetters(plain) ? plain : fallback;
    QString free = base;
    for (int number = 2; taken.contains(free); ++number)
        free = QString("%1_%2").arg(base).arg(number);
    return free;
}

Param paramFor(const Parameter& parameter, const QString& name, bool isRecorded) {
    static const QMap<ValueType, ParamType> types{{ValueType::Integer, ParamType::Integer},
                                                  {ValueType::Number, ParamType::Number},
                                                  {ValueType::Boolean, ParamType::Boolean}};
    // What was typed for a recording is an example, which must not be entered because a caller left it out.
    const bool isRequired = parameter.isRequired || (isRecorded && parameter.type != ValueType::Boolean);
    QStringList notes{name == parameter.name ? QString() : quoted(parameter.name) + '.',
                      parameter.type == ValueType::Date   ? "A date."
                      : parameter.type == ValueType::File ? "A file's path."
                                                          : ""};
    if (!parameter.fallback.isEmpty())
        notes << QString(isRequired ? "Such as %1." : "Default: %1.").arg(quoted(parameter.fallback, 60));
    return {.name = name,
            .type = types.value(parameter.type, ParamType::String),
            .description = notes.join(' ').trimmed(),
            .required = isRequired,
            .choices = parameter.choices,
            .longest = 100'000};
}

QJsonObject outputSchemaOf(const Recording& flow) {
    const auto objectWith = [](const QJsonObject& properties) {
        return QJsonObject{{"type", "object"}, {"properties", properties}};
    };
    QJsonObject values;
    for (const QString& name : flow.outputNames())
        values[name] = QJsonObject{{"type", QJsonArray{"string", "array", "object"}}};
    const QJsonObject text{{"type", "string"}};
    return objectWith({{"text", text},
                       {"outcome", text},
                       {"data", objectWith({{"status", text}, {"values", objectWith(values)}})}});
}

ToolSpec toolFor(const RecorderServices& services, const OfferedFlow& offer, const GuideFile& file,
                 const Recording& flow) {
    const bool isRecorded = std::ranges::any_of(
        flow.allSteps(), [](const ListedStep& listed) { return listed.step->target.has_value(); });
    ToolSpec tool{offer.tool, "flows", ToolSpec::Kind::Acts,
                  QString("Does the user's job %1 in %2. %3")
                      .arg(quoted(flow.name), quoted(file.guide->title()), leftWhole(flow.description, 500))
                      .trimmed()};
    // A secret comes from the keyring, and never from a model.
    QMap<QString, QString> parameterNames;
    for (const Parameter& parameter : flow.parameters) {
        if (parameter.secret)
            continue;
        tool.params << paramFor(parameter, asciiNameFor(parameter.name, "value", parameterNames.keys()),
                                isRecorded);
        parameterNames[tool.params.last().name] = parameter.name;
    }
    tool.run = [&services, offer, parameterNames](const Arguments& arguments,
                                                  const Context& context) -> Result<ToolReply> {
        TRY_SET(const StoredRecording stored, services.tools.guides.recording(offer.recording, offer.app));
        ReplayRequest request{.guide = stored.key, .recording = stored.recording};
        for (const auto& [name, parameter] : parameterNames.asKeyValueRange())
            if (const QJsonValue value = arguments[name]; !value.isUndefined())
                request.parameters[parameter] =
                    value.isDouble() ? QString::number(value.toDouble(), 'f', QLocale::FloatingPointShortest)
                                     : value.toVariant().toString();
        return replayOrShow(services, request, context);
    };
    tool.traits = ToolTrait::LongRunning | ToolTrait::NotForAgent;
    tool.outputSchema = outputSchemaOf(flow);
    return tool;
}

} // namespace

Result<QString> offerFlow(const SettingsFile& settings, const QString& guide, const QString& recording) {
    QString name;
    TRY(changeOffers(settings, [&](QList<OfferedFlow>& offers) {
        QStringList taken;
        for (const OfferedFlow& offer : std::as_const(offers)) {
            taken << offer.tool.section('_', 1);
            name = offer.is(guide, recording) ? offer.tool : name;
        }
        if (name.isEmpty())
            offers << OfferedFlow{name = "flow_" + asciiNameFor(recording, "job", taken), guide, recording};
    }));
    return name;
}

Status withdrawFlow(const SettingsFile& settings, const QString& guide, const QString& recording) {
    return changeOffers(settings, [&](QList<OfferedFlow>& offers) {
        offers.removeIf([&](const OfferedFlow& offer) { return offer.is(guide, recording); });
    });
}

Status followRenamedFlow(const SettingsFile& settings, const QString& guide, const QString& from,
                         const QString& to) {
    if (settings.load().valueOr({}).offeredFlows.isEmpty())
        return {};
    return changeOffers(settings, [&](QList<OfferedFlow>& offers) {
        for (OfferedFlow& offer : offers)
            offer.recording = offer.is(guide, from) ? to : offer.recording;
    });
}

QList<ToolSpec> offeredFlowTools(const RecorderServices& services, const SettingsFile& settings) {
    QList<ToolSpec> tools;
    for (const OfferedFlow& offer : settings.load().valueOr({}).offeredFlows)
        if (const auto file = services.tools.guides.find(offer.app))
            if (const auto flow = file->guide->recording(offer.recording))
                tools << toolFor(services, offer, *file, *flow);
    return tools;
}

} // namespace clawd
