#include "core/base/Files.h"
#include "core/runtime/ArgumentCheck.h"
#include "server/LineSplitter.h"
#include "server/McpSession.h"
#include "tests/fuzz/Checks.h"

#include <QJsonDocument>

#include <cmath>

namespace clawd::fuzz {
namespace {

// One of each kind that tools declare.
const QList<Param> everyParam{{.name = "text", .alias = "t", .longest = 20},
                              {.name = "side", .choices = {"up", "down"}, .fallback = "up"},
                              {.name = "x", .type = ParamType::Number, .minimum = -5, .maximum = 5000},
                              {.name = "n", .type = ParamType::Integer, .minimum = 1},
                              {.name = "on", .type = ParamType::Boolean},
                              {.name = "args", .type = ParamType::Strings, .longest = 3},
                              {.name = "steps", .type = ParamType::Objects, .longest = 3},
                              {.name = "values", .type = ParamType::Object, .longest = 20}};

bool isSoundText(const QJsonValue& value) {
    const QString text = value.toString();
    return value.isString() && QStringView(text).isValidUtf16() && !text.contains(QChar::Null);
}

bool fitsParam(const Param& param, const QJsonValue& value) {
    const QJsonArray items = value.toArray();
    const QJsonObject members = value.toObject();
    const double number = value.toDouble();
    switch (param.type) {
    case ParamType::String:
        return isSoundText(value) && value.toString().size() <= param.longest &&
               (param.choices.isEmpty() || param.choices.contains(value.toString()));
    case ParamType::Number:
    case ParamType::Integer:
        return value.isDouble() && number >= param.minimum.value_or(number) &&
               number <= param.maximum.value_or(number) &&
               (param.type == ParamType::Number || number == std::floor(number));
    case ParamType::Boolean:
        return value.isBool();
    case ParamType::Strings:
        return value.isArray() && items.size() <= param.longest &&
               std::all_of(items.begin(), items.end(), isSoundText);
    case ParamType::Objects:
        return value.isArray() && items.size() <= param.longest;
    case ParamType::Object:
        return value.isObject() && std::all_of(members.begin(), members.end(), isSoundText);
    }
    return false;
}

void checkAnswer(const QJsonValue& message) {
    insist(message["jsonrpc"] == "2.0", "What goes out is JSON-RPC");
    insist(message["result"].isObject() + message["error"].isObject() + message["method"].isString() == 1,
           "A message is a result, an error or a notification");
    insist(!message["result"].isObject() || message["id"].isString() || message["id"].isDouble(),
           "A result has an id");
}

} // namespace

void checkArgumentsOf(const QByteArray& input) {
    const auto checked = checkArguments(everyParam, parseJsonObject(input, {}).valueOr({}));
    if (!checked)
        return insist(!checked.error().sentence().contains('\n'), "An error is one line");
    for (const Param& param : everyParam)
        insist(!checked->contains(param.name) || fitsParam(param, (*checked)[param.name]),
               "A checked value is as declared");
    const auto again = checkArguments(everyParam, *checked);
    insist(again && *again == *checked, "A second check changes nothing");
}

void checkMcp(const QByteArray& input) {
    constexpr qsizetype longest = 400;
    const auto lines = LineSplitter(longest).feed(input + '\n');
    LineSplitter splitter(longest);
    QList<std::optional<QByteArray>> piecemeal;
    for (qsizetype at = 0, size = 1; at < input.size(); at += size++)
        piecemeal += splitter.feed(input.mid(at, size));
    insist(piecemeal + splitter.feed("\n") == lines, "Lines do not depend on how the bytes arrive");

    ToolRegistry registry;
    registry.add({.name = "quick", .params = everyParam});
    registry.add({.name = "slow"});
    // Slow calls end after the last line, so that they can be cancelled.
    std::vector<std::function<void()>> slow;
    const auto submit = [&](const Call& call, const std::function<void(const ToolReply&)>& done) {
        const auto finish = [call, done] {
            call.progress("Nearly");
            done(ToolReply(QString::fromUtf8(compactJson(call.arguments))));
        };
        call.tool == "slow" ? slow.push_back(finish) : finish();
        return std::stop_source();
    };
    QByteArrayList sent;
    McpSession session(registry, {}, submit);
    const McpSession::Channel channel{[&](const QByteArray& line) { sent << line; }};
    for (const std::optional<QByteArray>& line : lines) {
        const qsizetype before = sent.size() + qsizetype(slow.size());
        line ? session.receive(*line, channel) : channel.send(session.refusal("Too long"));
        const QJsonObject asked = parseJsonObject(line.value_or(""), {}).valueOr({});
        if (asked["jsonrpc"] == "2.0" && asked["method"].isString() && !asked.contains("result") &&
            !asked.contains("error"))
            insist((sent.size() + qsizetype(slow.size()) > before) == asked.contains("id"),
                   "Requests are answered, and notifications are not");
    }
    for (const auto& finish : std::exchange(slow, {}))
        finish();
    for (const QByteArray& line : std::as_const(sent)) {
        insist(!line.contains('\n') && line.isValidUtf8(), "A message is one line of UTF-8");
        const QJsonDocument json = QJsonDocument::fromJson(line);
        for (const QJsonValue message : json.isArray() ? json.array() : QJsonArray{json.object()})
            checkAnswer(message);
    }
}

} // namespace clawd::fuzz
