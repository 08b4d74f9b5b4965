#include "core/backends/atspi/VisibleCells.h"

#include "core/backends/atspi/Protocol.h"

#include <QRegularExpression>

namespace clawd {
namespace {

constexpr int mostRows = 200;
constexpr int mostColumns = 80;
constexpr qint64 indexLimit = std::numeric_limits<int>::max();

class CornerSearch : public std::enable_shared_from_this<CornerSearch> {
public:
    CornerSearch(BusConnection& connection, ObjectRef table, int childCount, CellRangeHandler found)
        : m_connection(connection), m_table(std::move(table)), m_childCount(childCount),
          m_found(std::move(found)) {}

    void begin(const QRect& extents) {
        m_connection.get(m_table, atspi::table, "NRows",
                         then([this](const BusValue& rows) { m_size.setHeight(rows.integer()); }));
        m_connection.get(m_table, atspi::table, "NColumns",
                         then([this](const BusValue& columns) { m_size.setWidth(columns.integer()); }));
        // Headers and scroll bars lie along the edges, so each corner is tried at several depths.
        for (const int inset : {2, 12, 24, 40, 64}) {
            probe({extents.left() + inset, extents.top() + inset}, nullptr);
            probe({extents.left() + inset, extents.bottom() - inset}, &m_sawBottom);
            probe({extents.right() - inset, extents.top() + inset}, &m_sawRight);
        }
    }

private:
    // Reports once the last answer is in.
    BusConnection::Handler then(BusConnection::Handler handler) {
        ++m_waiting;
        return [self = shared_from_this(), handler = std::move(handler)](const BusMessage& reply) {
            handler(reply);
            if (--self->m_waiting == 0)
                self->report();
        };
    }

    void probe(QPoint point, bool* saw) {
        m_connection.call(m_table, atspi::component, "GetAccessibleAtPoint",
                          {point.x(), point.y(), atspi::screenCoordinates},
                          then([this, saw](const BusValue& reply) {
                              if (const ObjectRef cell = reply.object(); !cell.isNull() && cell != m_table)
                                  identify(cell, saw);
                          }));
    }

    void identify(const ObjectRef& cell, bool* saw) {
        // Deep in a spreadsheet the index overflows, but there a cell's name is its address.
        if (qint64(m_size.width()) * m_size.height() > indexLimit) {
            m_connection.get(cell, atspi::accessible, "Name", then([this, saw](const BusValue& name) {
                                 include(parseCellAddress(name.text()).value_or(QPoint(-1, -1)), saw);
                             }));
            return;
        }
        m_connection.call(
            cell, atspi::accessible, "GetIndexInParent", {}, then([this, saw](const BusValue& index) {
                if (m_size.isEmpty())
                    return include({0, index.integer()}, saw);
                const auto row = std::make_shared<int>(-1);
                m_connection.call(
                    m_table, atspi::table, "GetRowAtIndex", {index.integer()},
                    then([row](const BusValue& reply) { *row = reply.isValid() ? reply.integer() : -1; }));
                m_connection.call(m_table, atspi::table, "GetColumnAtIndex", {index.integer()},
                                  then([this, row, saw](const BusValue& column) {
                                      include({column.integer(), *row}, saw);
                                  }));
            }));
    }

    void include(QPoint cell, bool* saw) {
        if (cell.x() < 0 || cell.y() < 0)
            return;
        m_hits |= QRect(cell, QSize(1, 1));
        if (saw)
            *saw = true;
    }

    void report() const {
        QRect range = m_hits.isEmpty() ? QRect(0, 0, 1, 1) : m_hits.adjusted(-1, -2, 1, 2);
        range.setWidth(m_sawRight ? std::min(range.width(), mostColumns) : mostColumns);
        range.setHeight(m_sawBottom ? std::min(range.height(), mostRows) : mostRows);
        const QRect whole(QPoint(), m_size.isEmpty() ? QSize(1, m_childCount) : m_size);
        m_found({range & whole, whole, !m_size.isEmpty()});
    }

    BusConnection& m_connection;
    ObjectRef m_table;
    int m_childCount;
    CellRangeHandler m_found;
    QSize m_size{0, 0};
    QRect m_hits;
    bool m_sawBottom = false;
    bool m_sawRight = false;
    int m_waiting = 0;
};

} // namespace

void findVisibleCells(BusConnection& connection, const ObjectRef& table, int childCount, const QRect& extents,
                      CellRangeHandler found) {
    std::make_shared<CornerSearch>(connection, table, childCount, std::move(found))->begin(extents);
}

std::optional<QPoint> parseCellAddress(const QString& address) {
    static const QRegularExpression shape(R"(\b([A-Z]{1,3})([1-9][0-9]{0,7})\b)");
    const auto match = shape.match(address);
    if (!match.hasMatch())
        return std::nullopt;
    int column = 0;
    for (const QChar letter : match.captured(1))
        column = column * 26 + letter.unicode() - 'A' + 1;
    return QPoint(column - 1, match.captured(2).toInt() - 1);
}

} // namespace clawd
