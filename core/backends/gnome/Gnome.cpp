#include "core/backends/gnome/Gnome.h"

#include "core/backends/gnome/GnomeSeat.h"
#include "core/backends/xkb/KeyReader.h"

#include <QJsonArray>

namespace clawd {

namespace {

QJsonArray jsonOf(const QRectF& rect) {
    return {rect.x(), rect.y(), rect.width(), rect.height()};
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
                .knowsXWayland = true,
                .shortcomings = {"It misses the wheel, and a press shorter than a few milliseconds."}};
    }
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

    Result<Subscription> watchPointer(std::function<void(const PointerEvent&)> onEvent,
                                      bool swallows) override {
        return ExtensionClient::listen(
            m_sessionBus, "watchPointer", {{"swallows", swallows}},
            [onEvent = std::move(onEvent)](const QJsonObject& event) {
                InputEvent::Kind kind = InputEvent::Kind::Move;
                const int button = event["button"].toInt();
                if (button != 0)
                    kind = event["down"].toBool() ? InputEvent::Kind::Down : InputEvent::Kind::Up;
                // The shell's times are from the same monotonic clock as ours.
                onEvent({{.kind = kind,
                          .time = Clock::time_point(std::chrono::microseconds(event["time"].toInteger())),
                          .button = buttonNumbered(button),
                          .chord = {modifiersIn(event["state"].toInt())}},
                         {event["x"].toDouble(), event["y"].toDouble()}});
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
