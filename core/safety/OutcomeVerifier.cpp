#include "core/safety/OutcomeVerifier.h"

#include "core/base/Text.h"
#include "core/safety/OcrNodes.h"

namespace clawd {
namespace {

using Weight = Change::Weight;

constexpr Millis timeout = 500ms;
constexpr Millis trialLength = 1200ms; // Longer than a clock's tick.
constexpr qsizetype mostLines = 10;

bool hasProof(const QList<Change>& changes) {
    return std::ranges::any_of(changes, [](const Change& change) { return change.weight == Weight::Proof; });
}

bool isReadableField(const Node* node) {
    return node && node->takesText() && node->value && node->role != Role::DataItem;
}

// Pages keep runs of spaces as no-break spaces, and Qt has its own line end.
QString comparable(QString text) {
    return text.replace(QChar::Nbsp, ' ').replace(QChar::ParagraphSeparator, '\n');
}

QStringList linesOf(const QList<Change>& changes) {
    QStringList lines;
    for (const Change& change : changes)
        lines << change.line;
    lines.removeDuplicates();
    if (lines.size() > mostLines)
        lines = lines.first(mostLines) << QString("and %1 more changes").arg(lines.size() - mostLines);
    return lines;
}

} // namespace

Result<Target> OutcomeVerifier::lookAgain(const Target& before, const Context& context) const {
    TRY_SET(const WindowList windows, m_observer.readPorts().windows.windows());
    Target after{windows};
    const Window* window = windows.find(before.view.window.id);
    if (!window || window->minimized)
        return after;
    auto view = m_observer.view(windows, *window, Reach::Showing, context);
    if (!view && view.error().code != ErrorCode::NotFound)
        return view.error();
    after.view = view.valueOr({});
    if (after.view.noTree && before.view.noTree) {
        TRY_SET(const ScreenText text, m_observer.readText(windows, *window, window->bounds, context));
        appendOcrNodes(after.view.tree, *window, text);
    }
    // Reading takes time, and a window may have opened meanwhile.
    TRY_SET(after.windows, m_observer.readPorts().windows.windows());
    return after;
}

// The next call's keys must find a new dialog focused, or the window under one that closed.
Status OutcomeVerifier::awaitFocusSettled(const Target& before, const Context& context) const {
    const auto settled = [&] {
        const WindowList windows = m_observer.readPorts().windows.windows().valueOr({});
        const auto isOwn = [&](const Window& window) {
            return window.isApplication() && window.pid == before.view.window.pid && !window.minimized;
        };
        const auto opened = std::ranges::find_if(windows.all, [&](const Window& window) {
            return window.isApplication() && window.pid == before.view.window.pid &&
                   !before.windows.find(window.id);
        });
        if (opened != windows.all.end())
            return opened->focused;
        const Window* active = windows.active();
        const Window* own = windows.find(before.view.window.id);
        return (own && !own->minimized) || std::ranges::none_of(windows.all, isOwn) ||
               (active && !active->minimized);
    };
    TRY(context.waitUntil(settled, timeout));
    return {};
}

std::optional<bool> OutcomeVerifier::holdsTypedText(const TypeText& typing, const QString& textBefore,
                                                    const Target& before, const Target& after,
                                                    const Context& context) const {
    const Node* field = after.view.tree.focused();
    if (!isReadableField(field) || typing.text == "\t" || (typing.text == "\n" && !field->is(State::Multiline)))
        return std::nullopt;
    const auto content = m_observer.readPorts().trees.fullText(*field, context);
    // A word processor moves on to another paragraph with each newline.
    const bool sameField = field->handle == before.handle;
    if (!content || content->contains(QChar::ObjectReplacementCharacter) ||
        (!sameField && typing.text.contains('\n')))
        return std::nullopt;
    const QString now = comparable(*content);
    const QString typed = comparable(typing.text);
    if (typing.replace)
        return now == typed;
    if (sameField && before.node()->selectedLength > 0)
        return now.contains(typed) && (field->selectedLength == 0 || now != comparable(textBefore));
    return now.count(typed) > (sameField ? comparable(textBefore).count(typed) : 0) || typed.isEmpty();
}

bool OutcomeVerifier::weigh(QList<Change>& changes, QHash<QString, Change>& onTrial, bool trialOver) {
    bool open = false;
    for (Change& change : changes) {
        if (change.weight != Weight::Doubtful)
            continue;
        if (onTrial.contains(change.key) && onTrial[change.key].to != change.to)
            m_ticking.insert(change.key, new bool(true));
        if (m_ticking.contains(change.key))
            continue;
        const QString* lastSeen = m_steady.object(change.key);
        if ((lastSeen && *lastSeen == change.from) || (trialOver && onTrial.contains(change.key))) {
            change.weight = Weight::Proof;
        } else {
            onTrial.insert(change.key, change);
            open = true;
        }
    }
    changes.removeIf([&](const Change& change) { return m_ticking.contains(change.key); });
    return open;
}

Result<Report> OutcomeVerifier::watch(const Effect& effect, const Target& before,
                                      const std::function<Status()>& act, const Context& context,
                                      bool looksOnce) {
    const ReadPorts& readPorts = m_observer.readPorts();
    const auto* typing = std::get_if<TypeText>(&effect);
    const QString textBefore = typing && isReadableField(before.node())
                                   ? readPorts.trees.fullText(*before.node(), context).valueOr({})
                                   : QString();
    const quint64 copies = readPorts.clipboard.generation();
    TRY(act());

    Report report{.window = before.view.window, .point = before.point};
    const auto sentButUnseen = [&](const Error& error) -> Result<Report> {
        if (error.code == ErrorCode::Stopped)
            return Error{ErrorCode::Stopped, "The call was stopped after its input had been sent."};
        report.changes << "The input was sent, but its result cannot be seen: " + error.message;
        return report;
    };
    if (before.view.window.id != 0)
        if (const Status taken = readPorts.windows.awaitInputTaken(before.view.window, context); !taken)
            return sentButUnseen(taken.error());

    auto deadline = Clock::now() + timeout;
    QList<Change> changes;
    QHash<QString, Change> onTrial;
    bool mistyped = false;
    Target after;
    qsizetype lastSize = before.view.tree.nodes.size();
    for (int lastLength = -1;;) {
        const bool isLastLook = Clock::now() >= deadline;
        auto look = lookAgain(before, context);
        if (!look)
            return sentButUnseen(look.error());
        after = std::move(*look);
        changes = compare(effect, before, after);
        if (readPorts.clipboard.generation() != copies)
            changes << Change{"clipboard changed"};
        const bool firstDoubt = onTrial.isEmpty();
        const bool inDoubt = weigh(changes, onTrial, isLastLook);
        const std::optional<bool> arrived =
            typing ? holdsTypedText(*typing, textBefore, before, after, context) : std::nullopt;
        report.confirmed = arrived.value_or(hasProof(changes));
        mistyped = arrived && !report.confirmed;

        // A browser is still taking in keys long after its window has, and tells of them in batches.
        const Node* field = after.view.tree.focused();
        const bool stillFilling = typing && field && std::exchange(lastLength, field->length) != field->length;
        // A page builds its tree in stages, and a look in between would tell half of it.
        const bool isRebuilding =
            std::exchange(lastSize, after.view.tree.nodes.size()) != after.view.tree.nodes.size() &&
            after.view.tree.first([](const Node& node) { return node.role == Role::Document; });
        if (looksOnce || (report.confirmed && (!isRebuilding || isLastLook)))
            break;
        if (inDoubt && firstDoubt)
            deadline = Clock::now() + trialLength;
        else if (stillFilling && Clock::now() < deadline + 60s)
            deadline = std::max(deadline, Clock::now() + (mistyped ? 4 * timeout : timeout / 2));
        else if (isLastLook)
            break;
        if (const Status paused = context.pause(10ms); !paused)
            return sentButUnseen(paused.error());
    }
    for (const Change& change : changes)
        if (change.weight == Weight::Proof && !change.key.isEmpty())
            m_steady.insert(change.key, new QString(change.to));

    if (awaitFocusSettled(before, context))
        if (const auto windows = readPorts.windows.windows();
            windows && windows->focused != after.windows.focused)
            if (const Window* active = windows->active())
                changes << Change{"active window: " + active->label()};
    report.changes = linesOf(changes);
    if (mistyped)
        report.changes << "The field does not hold exactly what was typed.";
    return report;
}

} // namespace clawd
