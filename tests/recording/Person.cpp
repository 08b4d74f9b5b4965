#include "Person.h"

#include "core/backends/atspi/AtspiTrees.h"
#include "core/backends/x11/X11Desktop.h"

#include <csignal>

namespace clawd::test {

namespace {

QStringList movingTo(QPoint point) {
    return {"mousemove", QString::number(point.x()), QString::number(point.y())};
}

} // namespace

struct Person::Eyes {
    Eyes(std::unique_ptr<X11Desktop> display, const QString& bus)
        : x11(std::move(display)), trees(bus, [] { return QString(); }) {}

    std::unique_ptr<X11Desktop> x11;
    AtspiTrees trees;
};

Person::Person(TestDesktop& desktop) : m_desktop(desktop) {
    auto x11 = X11Desktop::open(desktop.environment.value("DISPLAY"));
    require(x11, "Cannot open the display");
    m_eyes = std::make_unique<Eyes>(std::move(*x11), desktop.environment.value("DBUS_SESSION_BUS_ADDRESS"));
}

Person::~Person() = default;

QString Person::record(const QString& name, const std::function<void()>& job, const QStringList& flags) {
    Program& recorder = m_desktop.cli(QStringList{"record", name} + flags);
    require(eventually([&] { return recorder.errors().contains("Recording."); }, 60s),
            "The recording did not begin: " + recorder.errors());
    {
        // A job that throws must not leave the next one without a recorder.
        const auto stop = qScopeGuard([&] {
            recorder.signal(SIGINT);
            recorder.exitCode();
        });
        job();
    }
    require(recorder.exitCode() == 0, "The recording was not saved: " + recorder.errors());
    return recorder.output();
}

WindowList Person::windows() {
    return m_eyes->x11->windowReader().windows().valueOr({});
}

QRect Person::see(const Snapshot::Filter& isIt, const QString& what) {
    QRect found;
    Snapshot tree;
    const auto standsStill = [&] {
        const WindowList all = windows();
        const Window* active = all.active();
        tree = active ? m_eyes->trees.read(*active, all.popupsOf(*active), TreeScope::Showing, {}).valueOr({})
                      : Snapshot();
        auto nodes = tree.all([&](const Node& node) {
            return !node.visible.isEmpty() && !node.is(State::Disabled) && isIt(node);
        });
        std::stable_partition(nodes.begin(), nodes.end(),
                              [&](const Node* node) { return node->window != active->id; });
        const QRect now = nodes.isEmpty() ? QRect() : nodes.first()->visible.toQRect();
        return std::exchange(found, now) == now && now.isValid();
    };
    QStringList others;
    if (!eventually(standsStill, 30s)) {
        for (const Node& node : tree.nodes)
            others << node.label();
        require(false, QString("The person does not see %1 among %2").arg(what, others.join(", ")));
    }
    return found;
}

QRect Person::see(const QString& name, std::optional<Role> role) {
    return see(
        [&](const Node& node) {
            return node.name == name && (role ? node.role == role : isInteractive(node.role));
        },
        name);
}

QPoint Person::read(const QString& text) {
    const QStringList wanted = text.split(' ');
    QRectF found;
    const auto shows = [&] {
        const QJsonArray words = m_desktop.call("ocr_read_screen").elements();
        QStringList texts;
        for (const QJsonValue word : words)
            texts << word["text"].toString();
        const auto first = std::ranges::search(texts, wanted).begin() - texts.begin();
        if (first < texts.size())
            found = rectOf(words[first]).united(rectOf(words[first + wanted.size() - 1]));
        return found.isValid();
    };
    require(eventually(shows, 30s), "The person cannot read " + text);
    constexpr double imageWidth = 1280;
    return (found.center() * std::max(m_desktop.size().width() / imageWidth, 1.0)).toPoint();
}

Window Person::seeWindow(const QString& titlePart) {
    Window found;
    const auto isActive = [&] {
        const WindowList all = windows();
        found = all.active() ? *all.active() : Window();
        return found.title.contains(titlePart);
    };
    require(eventually(isActive, 90s), "No window " + titlePart + " came to the front");
    return found;
}

void Person::awaitClosed(const QString& titlePart) {
    const auto isIt = [&](const Window& window) { return window.title.contains(titlePart); };
    require(eventually([&] { return std::ranges::none_of(windows().all, isIt); }), titlePart + " stays open");
}

void Person::click(QPoint point, const QStringList& how) {
    act(movingTo(point) + QStringList{"sleep", "0.15", "click"} + how);
}

void Person::hover(QPoint point) {
    act(movingTo(point));
}

void Person::drag(const QList<QPoint>& corners) {
    QStringList commands = movingTo(corners.first()) + QStringList{"sleep", "0.15", "mousedown", "1"};
    constexpr int parts = 8;
    for (qsizetype leg = 1; leg < corners.size(); ++leg)
        for (int part = 1; part <= parts; ++part)
            commands << movingTo(corners[leg - 1] + (corners[leg] - corners[leg - 1]) * part / parts) << "sleep"
                     << "0.02";
    act(commands << "mouseup"
                 << "1");
}

void Person::act(const QStringList& commands) {
    m_desktop.run(QStringList{"xdotool"} + commands);
    m_desktop.run({"xdotool", "sleep", "0.3"});
}

} // namespace clawd::test
