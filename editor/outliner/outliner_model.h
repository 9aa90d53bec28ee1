#pragma once

#include "editor/document/document.h"

#include <QAbstractItemModel>
#include <QIcon>
#include <unordered_map>

namespace hoophole {

/// The world and the tree of the scene's objects. The first column has the name and whether it is shown, and the second
/// whether it is locked. It reports what the user asks for, and changes nothing.
class OutlinerModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, LockColumn, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    /// Lists the objects whose name or type holds the filter, and their parents. It resets only if the tree has
    /// changed.
    void follow(const Scene& scene, const QString& filter);

    /// The world's row for `worldId`, and none for an object that is not listed.
    [[nodiscard]] QModelIndex indexOf(ObjectId id) const;
    [[nodiscard]] ObjectId idAt(const QModelIndex& index) const { return index.isValid() ? nodeAt(index).id : worldId; }
    /// The objects that have children listed.
    [[nodiscard]] std::vector<ObjectId> branches() const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;

    [[nodiscard]] Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    [[nodiscard]] QStringList mimeTypes() const override;
    /// What is dragged is always the selection, so the data only says where it comes from.
    [[nodiscard]] QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

signals:
    void renameAsked(hoophole::ObjectId id, const QString& name);
    void hidingAsked(hoophole::ObjectId id, bool hidden);
    /// The selection was dropped on this object, or with `worldId` outside all.
    void droppedOn(hoophole::ObjectId parent);

private:
    struct Node {
        ObjectId id = worldId;
        ObjectId parent = worldId;
        std::string name;
        const ObjectType* type = nullptr; ///< Null for the world.
        bool hidden = false;
        bool locked = false;
        bool linked = false;

        bool operator==(const Node&) const = default;
    };

    [[nodiscard]] const Node& nodeAt(const QModelIndex& index) const { return m_nodes[index.internalId()]; }
    [[nodiscard]] std::size_t placeOf(ObjectId id) const;
    [[nodiscard]] const QIcon& icon(const char* name) const;

    std::vector<Node> m_nodes; // The world, and then the objects in rising order of id.
    std::vector<int> m_rows;   // Of each node under its parent.
    std::unordered_map<ObjectId, std::vector<std::size_t>> m_children;
    mutable std::map<std::string_view, QIcon> m_icons;
};

} // namespace hoophole
