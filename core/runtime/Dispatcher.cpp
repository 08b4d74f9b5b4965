#include "core/runtime/Dispatcher.h"

#include "core/runtime/ActivityFeed.h"
#include "core/runtime/ArgumentCheck.h"

#include <QRegularExpression>

namespace clawd {
namespace {

// Numbers, choices and the names of things are kept; of anything else that might be a secret, the length.
QJsonObject loggable(const ToolSpec& tool, const Arguments& arguments) {
    static const QStringList names{"target", "automationId", "controlType", "processName", "intent"};
    QJsonObject kept;
    for (const Param& param : tool.params) {
        const QJsonValue value = arguments[param.name];
        // A reading tool's target is not logged, since it may be text that was just typed. Nor is a program's
        // name with arguments.
        static const QRegularExpression word(R"(\A[\w.-]+\z)");
        const bool isName =
            !param.choices.isEmpty() ||
            (tool.needsLease(arguments) &&
             (names.contains(param.name) || (param.name == "name" && word.match(value.toString()).hasMatch())));
        const bool isChord = param.name == "key" && !KeyChord::parse(value.toString()).valueOr({}).isPlain();
        if (value.isDouble() || value.isBool() || (value.isString() && (isName || isChord)))
            kept[param.name] = value;
        else if (!value.isUndefined() && !value.isObject())
            kept[param.name + "Length"] = value.isArray() ? value.toArray().size() : value.toString().size();
    }
    return kept;
}

QString logLevelOf(const ToolReply& reply) {
    if (reply.failure)
        return "error";
    if (!reply.confirmed)
        return "info";
    return *reply.confirmed ? "success" : "warn";
}

} // namespace

Dispatcher::Dispatcher(const ToolRegistry& registry, const Permission& permission, Gate& gate, ActivityLog& log)
    : m_registry(registry), m_permission(permission), m_gate(gate), m_log(log) {
    m_workers.setMaxThreadCount(mostJobs);
}

Dispatcher::~Dispatcher() {
    drain();
}

void Dispatcher::reportTo(ActivityFeed& feed) {
    m_feed = &feed;
    m_gate.addVerdictListener(std::bind_front(&ActivityFeed::noteTarget, &feed));
}

void Dispatcher::drain() {
    m_closing = true;
    stopAll();
    m_workers.waitForDone();
}

std::stop_source Dispatcher::submit(Call call, std::function<void(const ToolReply&)> done) {
    std::stop_source stop;
    std::unique_lock lock(m_mutex);
    if (m_jobs.size() >= mostJobs) {
        lock.unlock();
        done(ToolReply::failed(
            {ErrorCode::Busy, QString("%1 calls are running already.").arg(mostJobs), "Try again shortly."}));
        return stop;
    }
    const Context context{call.caller, ++m_lastJob, stop.get_token(), call.progress};
    m_jobs.emplace(context.job, stop);
    if (m_closing)
        stop.request_stop();
    m_workers.start([this, context, call = std::move(call), done = std::move(done)] {
        const ToolReply reply = call.unlisted ? run(*call.unlisted, call.arguments, context)
                                              : run(call.tool, call.arguments, context);
        {
            const std::scoped_lock again(m_mutex);
            m_jobs.erase(context.job);
            m_lastEnded = Clock::now();
        }
        done(reply);
    });
    return stop;
}

ToolReply Dispatcher::run(const QString& tool, const QJsonObject& arguments, const Context& context) {
    const auto spec = m_registry.find(tool);
    return spec ? run(*spec, arguments, context) : ToolReply::failed(spec.error());
}

ToolReply Dispatcher::run(const ToolSpec& tool, const QJsonObject& arguments, const Context& context) {
    const auto started = Clock::now();
    QJsonObject facts{{"caller", context.caller.name}, {"tool", tool.name}, {"tier", "auto"}};
    const auto checked = checkCall(tool, arguments);
    if (checked)
        facts["arguments"] = loggable(tool, *checked);
    if (m_feed)
        m_feed->begin(context.job, facts, tool.kind != ToolSpec::Kind::Reads);
    Context noting = context.within(tool.timeLimit(checked.valueOr({})));
    if (const QString format = checked.valueOr({})["format"].toString(); formatParam().choices.contains(format))
        noting.caller.wantsCompact = format == "compact";
    if (tool.has(ToolTrait::Unstoppable))
        noting.stop = {};
    noting.note = [&](const QString& key, const QString& value) {
        // A call of several effects is logged with the highest tier among them.
        static const QStringList tiers{"auto", "preview", "confirm", "blocked"};
        if (key != "tier" || tiers.indexOf(value) > tiers.indexOf(facts["tier"].toString()))
            facts[key] = value;
    };
    const auto result = checked ? runChecked(tool, *checked, noting) : checked.error();
    ToolReply reply = result ? *result : ToolReply::failed(result.error());
    reply.isCompact = noting.caller.wantsCompact;

    const QString verdict = reply.resultWord();
    facts["result"] = verdict;
    facts["durationMs"] = millisSince(started);
    m_log.add(logLevelOf(reply), QString("%1 called %2: %3").arg(context.caller.name, tool.name, verdict),
              facts);
    if (m_feed)
        m_feed->end(context.job, facts, reply);
    return reply;
}

Result<ToolReply> Dispatcher::runChecked(const ToolSpec& tool, const Arguments& arguments,
                                         const Context& context) {
    TRY(context.check());
    const bool acts = tool.needsLease(arguments);
    TRY(acts ? m_permission.mayAct() : m_permission.mayRead());
    Lease::Hold hold;
    if (acts) {
        TRY_SET(hold, m_gate.lease().acquire(context));
    }
    auto reply = tool.run(arguments, context);
    if (reply)
        return reply;
    const QString prefix = reply.error().code == ErrorCode::Blocked ? "BLOCKED: " : tool.failurePrefix;
    // A hint that quotes something is about this very call.
    const QString& hint = reply.error().hint;
    return Error{reply.error().code, prefix + reply.error().message,
                 hint.contains('"') || isNewAdvice(hint, context) ? hint : QString()};
}

bool Dispatcher::isNewAdvice(const QString& advice, const Context& context) {
    // Each task of the agent is a new conversation.
    const std::pair key(context.caller.id + (context.caller.isAgent ? QString::number(context.job) : QString()),
                        advice);
    const std::scoped_lock lock(m_mutex);
    return !context.caller.wantsCompact ||
           (!m_givenAdvice.contains(key) && m_givenAdvice.insert(key, new bool));
}

void Dispatcher::stopAll() {
    const std::scoped_lock lock(m_mutex);
    for (auto& [job, stop] : m_jobs)
        stop.request_stop();
    std::exchange(m_nextStop, {}).request_stop();
}

std::stop_token Dispatcher::untilStopped() const {
    const std::scoped_lock lock(m_mutex);
    return m_nextStop.get_token();
}

Millis Dispatcher::idleTime() const {
    const std::scoped_lock lock(m_mutex);
    return Millis(m_jobs.empty() ? millisSince(m_lastEnded) : 0);
}

} // namespace clawd
