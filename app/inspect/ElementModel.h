#pragma once

#include "core/model/Snapshot.h"

#include <QAbstractItemModel>
#include <QCoreApplication>
#include <QSortFilterProxyModel>

#include <memory>
#include <vector>

namespace clawd {

// A tree that takes each new snapshot as a difference, so that views keep their place in it.
class ElementModel : public QAbstractItemModel {
    Q_DECLARE_TR_FUNCTIONS(ElementModel)

public:
    enum Column { ElementColumn, ValueColumn, ColumnCount };

    void show(const Snapshot& tree);
    const Node* nodeOf(const QModelIndex& index) const;
    QModelIndex indexOf(const QString& handle) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Item {
        Node node;
        Item* parent = nullptr;
        int row = 0;
        std::vector<std::unique_ptr<Item>> children;
    };
    struct Source;

    const Item& itemOf(const QModelIndex& index) const;
    QModelIndex indexOf(const Item& item, int column = 0) const;
    void merge(Item& item, const QList<int>& wanted, const Source& source);
    void removeStrays(Item& item, const QList<int>& wanted, const Source& source);
    std::unique_ptr<Item> build(Item& parent, int node, const Source& source);
    void forget(const Item& item);
    static void renumber(Item& item, int from);

    Item m_root;
    QHash<QString, Item*> m_byHandle;
};

// The elements that match, and their ancestors.
class ElementFilter : public QSortFilterProxyModel {
public:
    explicit ElementFilter(ElementModel& elements);

    void narrow(const QString& words, bool interactiveOnly);
    bool matches(const Node& node) const;

private:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;

    const ElementModel& m_elements;
    QStringList m_words;
    bool m_interactiveOnly = false;
};

} // namespace clawd
