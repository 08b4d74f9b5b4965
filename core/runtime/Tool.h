#pragma once

#include "core/base/Context.h"

#include <QJsonArray>
#include <QJsonObject>

namespace clawd {

// The values of an Object are strings.
enum class ParamType { String, Number, Integer, Boolean, Strings, Objects, Object };

struct Param {
    QString name;
    ParamType type = ParamType::String;
    QString description;
    bool required = false;
    QStringList choices;
    std::optional<double> minimum;
    std::optional<double> maximum;
    QJsonValue fallback = QJsonValue::Undefined;
    QString alias; // Another spelling that is accepted.
    bool publishAlias = false;
    qsizetype longest = 4096; // Characters of a string, or items of a list.
    QJsonObject itemSchema;   // For Objects.

    enum class Use {
        Other,
        Typed,   // Text that is typed. It adds to the call's time limit, and is never shown in a log.
        Copied,  // Text for the clipboard, which is never shown in a log either.
        Timeout, // Milliseconds that the call may wait. They add to its time limit.
    };
    Use use = Use::Other;
    bool isCommon = false; // The advice explains it, so a compact schema need not.
};

struct ToolReply {
    QString text; // For an action, its first line.
    QByteArray jpeg;
    std::optional<bool> confirmed; // Set for actions.
    QStringList changes;
    std::optional<QJsonObject> data;
    bool textIsData = false; // JSON or the caller's own content: nothing may be added to it.
    std::optional<ErrorCode> failure;
    bool isCompact = false;
    QString hint; // Of a failure. The text ends with it too.

    ToolReply() = default;
    explicit ToolReply(QString firstLine) : text(std::move(firstLine)) {}
    static ToolReply failed(const Error& error);

    // The error's code, the outcome, or "ok".
    QString resultWord() const;
    // With the changes and the outcome.
    QString fullText() const;
    // As REST and `call --json` give it.
    QJsonObject toJson(const QString& tool) const;
};

// Checked and converted: every value has its declared type, and defaults are filled in.
using Arguments = QJsonObject;

enum class ToolTrait {
    Clicks = 1 << 0,
    GivesPicture = 1 << 1,
    NotForAgent = 1 << 2, // The built-in agent is not offered it.
    // It is made of steps that have deadlines of their own, or lasts until a person ends it.
    LongRunning = 1 << 3,
    Unstoppable = 1 << 4, // It only keeps the person's work, which Stop must not lose.
    Redundant = 1 << 5,   // Another tool does the same, so a compact list leaves it out.
    // Where the built-in agent is sent its schema. Elsewhere the agent reaches it through a batch.
    UsualOnDesktop = 1 << 6,
    UsualInPage = 1 << 7,
    UsualWithPictures = 1 << 8,
};
Q_DECLARE_FLAGS(ToolTraits, ToolTrait)
Q_DECLARE_OPERATORS_FOR_FLAGS(ToolTraits)

// How long one action may take, apart from the waits that its caller asked for and from any wait for a person.
Millis actionTimeLimit(const QString& typedText = {});

// The one declaration from which validation, /tools, /docs, MCP's list and `call` are made.
struct ToolSpec {
    enum class Kind {
        Reads,
        Arranges, // Changes the desktop in ways that lose nothing.
        Acts,
    };
    QString name;
    QString category;
    Kind kind = Kind::Reads;
    QString description;
    QList<Param> params;
    std::function<Result<ToolReply>(const Arguments&, const Context&)> run;
    QString failurePrefix; // How clients expect its errors to begin.
    std::function<bool(const Arguments&)> onlyReadsWhen;
    ToolTraits traits;
    QJsonObject outputSchema; // Of its reply as JSON, if that is promised to MCP clients.

    bool has(ToolTrait trait) const { return traits.testFlag(trait); }
    bool takes(Param::Use use) const { return std::ranges::count(params, use, &Param::use) > 0; }
    // From the start of a call to its deadline.
    Millis timeLimit(const Arguments& arguments) const;
    bool needsLease(const Arguments& arguments) const {
        return kind != Kind::Reads && !(onlyReadsWhen && onlyReadsWhen(arguments));
    }
};

} // namespace clawd
