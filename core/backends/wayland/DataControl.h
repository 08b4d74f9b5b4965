#pragma once

#include "core/backends/wayland/WaylandConnection.h"

#include <QMap>

#include <wlr-data-control-unstable-v1.h>

namespace clawd {

// The clipboard, without a window that has the focus.
class DataControl {
public:
    explicit DataControl(WaylandConnection& link);
    ~DataControl();
    Q_DISABLE_COPY_MOVE(DataControl)

    Result<QString> text(const Context& context);
    quint64 generation();
    Status setText(const QString& text);
    // Implements Seat::pasteText. What the clipboard held is put back.
    Status offer(const QString& text, const std::function<Status()>& paste, const Context& context);

private:
    using Content = QMap<QByteArray, QByteArray>; // By MIME type.
    struct Source {
        DataControl& owner;
        Content content;
        Proxy<zwlr_data_control_source_v1> proxy;
    };

    Status available() const;
    void forget(zwlr_data_control_offer_v1* offer);
    void take(zwlr_data_control_offer_v1* offer);
    QByteArrayList offeredTypes();
    Result<QByteArray> fetch(const QByteArray& type, const Context& context);
    Status put(const Content& content);

    WaylandConnection& m_link;
    zwlr_data_control_manager_v1* m_manager = nullptr;
    Proxy<zwlr_data_control_device_v1> m_device{nullptr, zwlr_data_control_device_v1_destroy};
    QHash<zwlr_data_control_offer_v1*, QByteArrayList> m_types;
    zwlr_data_control_offer_v1* m_offer = nullptr;
    std::unique_ptr<Source> m_source;
    quint64 m_generation = 0;
    bool m_isPasting = false;
    int m_fetches = 0;
};

} // namespace clawd
