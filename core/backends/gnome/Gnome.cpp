#include "core/backends/gnome/Gnome.h"

#include "core/backends/gnome/GnomeSeat.h"
#include "core/backends/xkb/KeyReader.h"

#include <QJsonArray>

namespace clawd {

namespace {

QJsonArray jsonOf(const QRectF& rect) {
    return {rect.x(), rect.y(), rect.width(), rect.height()};
}

std::optional<InputEvent> inputEventFrom(const QJsonObject& json, KeyReader& keys) {
    using enum InputEvent::Kind;
    // The shell's times are from the same monotonic clock as ours.
    InputEvent event{.time = Clock::time_point(std::chrono::microseconds(json["time"].toInteger())),
                     .chord = {modifiersIn(json["state"].toInt())}};
    if (json.contains("button")) {
        event.kind = json["down"].toBool() ? Down : Up;
        event.button = buttonNumbered(json["button"].toInt());
    } else if (json.contains("wheel")) {
        event.kind = Wheel;
        event.wheel = {json["wheel"][0].toInt(), json["wheel"][1].toInt()};
    } else if (json.contains("symbol")) {
        event.kind = Key;
        if (!keys.read(json["symbol"].toInt(), 0, event.chord.modifiers, event))
            return std::nullopt;
    }
    return event;
}

class Gnome : public Compositor {
public:
    // Pictures have a link of their own, so that nothing else waits for one.
    Gnome(QByteArray sessionBus, std::unique_ptr<ExtensionClient> extension,
          std::unique_ptr<ExtensionClient> camera)
        : m_sessionBus(std::move(sessionBus)), m_extension(std::move(extension)), m_camera(std::move(camera)) {
        // This creates our virtual devices. On a seat without real ones, applications have no input until then.
        (void)m_extension->tell("hello");
    }

    Traits traits() const override {
        return {.name = "GNOME",
                .listsPopups = true,
                .listsXPopups = true,
                .watchesMenus = true,
                .watchesKeys = true,
                .knowsXWayland = true,
                .shortcomings = {"A recording misses keys in the overview and in the shell's own dialogs."},
                .testedVersions = {"43", "48", "50"}};
    }
    QString version() override { return m_extension->ask("hello").valueOr({}).facts["version"].toString(); }
    Status admission() override { return m_extension->tell("hello"); }
    Seat& seat() override { return m_seat; }

    Result<CompositorScene> scene() override {
        TRY_SET(const ExtensionClient::Answer answer, m_extension->ask("scene"));
        return CompositorScene::fromJson(answer.facts);
    }

    Result<std::optional<WindowId>> hit(QPointF point) override {
        TRY_SET(const ExtensionClient::Answer answer,
                m_extension->ask("hit", {{"x", point.x()}, {"y", point.y()}}));
        return std::optional(WindowId(answer.facts["window"].toInteger()));
    }

    Status activate(WindowId window) override {
        return m_extension->tell("activate", {{"window", qint64(window)}});
    }
    Status minimize(WindowId window) override {
        return m_extension->tell("minimize", {{"window", qint64(window)}});
    }

    Result<QList<Picture>> capture(const QRect& area) override {
        TRY_SET(const Picture picture, requestPicture("capture", {{"area", jsonOf(area)}}));
        return QList{picture};
    }
    Result<Picture> captureWindow(WindowId window) override {
        return requestPicture("captureWindow", {{"window", qint64(window)}});
    }

    void show(const QList<Picture>& sprites) override {
        QJsonArray list;
        QByteArray pixels;
        QSet<qint64> shown;
        for (const Picture& sprite : sprites) {
            const qint64 key = sprite.image.cacheKey();
            QJsonObject entry{{"key", QString::number(key)}, {"area", jsonOf(sprite.area)}};
            if (!m_shown.contains(key)) {
                const QImage image = sprite.image.convertToFormat(QImage::Format_RGBA8888_Premultiplied);
                entry["pixels"] = QJsonArray{pixels.size(), image.width(), image.height()};
                pixels.append(reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes());
            }
            shown << key;
            list << entry;
        }
        m_shown = m_extension->ask("show", {{"sprites", list}}, pixels) ? shown : QSet<qint64>();
    }

    Result<QString> text(const Context& /*context*/) override {
        TRY_SET(const ExtensionClient::Answer answer, m_camera->ask("readClipboard"));
        return answer.facts["text"].toString();
    }
    quint64 generation() override { return m_extension->ask("hello").valueOr({}).facts["copies"].toInteger(); }
    Status setText(const QString& text) override {
        return m_extension->tell("writeClipboard", {{"text", text}});
    }

    Result<Subscription> watchInput(std::function<void(const SeatEvent&)> onEvent, bool swallows) override {
        const auto keys = std::make_shared<KeyReader>();
        return ExtensionClient::listen(m_sessionBus, "watchInput", {{"swallows", swallows}},
                                       [keys, onEvent = std::move(onEvent)](const QJsonObject& json) {
                                           if (const auto event = inputEventFrom(json, *keys))
                                               onEvent({*event, {json["x"].toDouble(), json["y"].toDouble()}});
                                       });
    }

private:
    Result<Picture> requestPicture(const QString& verb, const QJsonObject& subject) {
        TRY_SET(const ExtensionClient::Answer answer, m_camera->ask(verb, subject));
        const QImage image = QImage::fromData(answer.bytes, "PNG");
        if (image.isNull())
            return Error{ErrorCode::Unsupported, "GNOME Shell gave no picture."};
        return Picture{image, rectFromJson(answer.facts["area"])};
    }

    const QByteArray m_sessionBus;
    const std::unique_ptr<ExtensionClient> m_extension;
    const std::unique_ptr<ExtensionClient> m_camera;
    GnomeSeat m_seat{*m_extension};
    QSet<qint64> m_shown;
};

} // namespace

Result<std::unique_ptr<Compositor>> openGnome(const QProcessEnvironment& environment) {
    const QByteArray bus = sessionBusOf(environment).toUtf8();
    TRY_SET(auto extension, ExtensionClient::open(bus));
    TRY_SET(auto camera, ExtensionClient::open(bus));
    return std::unique_ptr<Compositor>(std::make_unique<Gnome>(bus, std::move(extension), std::move(camera)));
}

Result<Subscription> watchGnomeKey(const QProcessEnvironment& environment, const Hotkey& hotkey) {
    return ExtensionClient::listen(
        sessionBusOf(environment).toUtf8(), "watchKey",
        {{"accelerator", hotkey.spelled({"<Control>", "<Alt>", "<Shift>", "<Super>"})}},
        [hotkey](const QJsonObject& event) {
            if (event["down"].toBool())
                hotkey.pressed();
            else if (hotkey.released)
                hotkey.released();
        });
}

} // namespace clawd
