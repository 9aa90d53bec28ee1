#include "editor/outliner/outliner_model.h"

#include "editor/common/language.h"
#include "editor/common/theme.h"

#include <QFont>
#include <QMimeData>
#include <set>

namespace hoophole {
namespace {

constexpr const char* selectionMimeType = "application/x-hoophole-selection";

std::set<ObjectId> matchesWithParents(const Scene& scene, const QString& filter) {
    std::set<ObjectId> listed;
    for (const SceneObject& object : scene.objects()) {
        const bool matches = QString::fromStdString(object.name).contains(filter, Qt::CaseInsensitive) ||
                             translated(object.type->label).contains(filter, Qt::CaseInsensitive);
        for (const SceneObject* above = &object; matches && above != nullptr; above = scene.find(above->parent)) {
            listed.insert(above->id);
        }
    }
    return listed;
}

} // namespace

void OutlinerModel::follow(const Scene& scene, const QString& filter) {
    const std::set<ObjectId> listed = filter.isEmpty() ? std::set<ObjectId>() : matchesWithParents(scene, filter);
    std::unordered_map<ObjectId, int> linkSizes;
    for (const SceneObject& object : scene.objects()) {
        linkSizes[object.link] += object.link != worldId ? 1 : 0;
    }
    std::vector<Node> nodes(1);
    nodes.reserve(scene.objects().size() + 1);
    for (const SceneObject& object : scene.objects()) {
        if (filter.isEmpty() || listed.contains(object.id)) {
            nodes.push_back({object.id, object.parent, object.name, object.type, object.hidden, object.locked,
                             linkSizes[object.link] > 1});
        }
    }
    if (std::ranges::equal(nodes, m_nodes,
                           [](const Node& a, const Node& b) { return a.id == b.id && a.parent == b.parent; })) {
        if (std::exchange(m_nodes, std::move(nodes)) != m_nodes) {
            emit dataChanged(index(0, 0), index(rowCount() - 1, LockColumn)); // The view then repaints every row.
        }
        return;
    }
    beginResetModel();
    m_nodes = std::move(nodes);
    m_rows.clear();
    m_children.clear();
    for (const Node& node : m_nodes) {
        std::vector<std::size_t>& siblings = m_children[node.parent];
        siblings.push_back(m_rows.size());
        m_rows.push_back(static_cast<int>(siblings.size()) - 1);
    }
    endResetModel();
}

std::size_t OutlinerModel::placeOf(ObjectId id) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(m_nodes, id, {}, &Node::id) - m_nodes.begin());
}

QModelIndex OutlinerModel::indexOf(ObjectId id) const {
    const std::size_t place = placeOf(id);
    return place < m_nodes.size() && m_nodes[place].id == id ? createIndex(m_rows[place], NameColumn, place)
                                                             : QModelIndex();
}

std::vector<ObjectId> OutlinerModel::branches() const {
    std::vector<ObjectId> ids;
    for (const auto& [id, children] : m_children) {
        if (id != worldId) {
            ids.push_back(id);
        }
    }
    return ids;
}

QModelIndex OutlinerModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent)
               ? createIndex(row, column, m_children.at(idAt(parent))[static_cast<std::size_t>(row)])
               : QModelIndex();
}

QModelIndex OutlinerModel::parent(const QModelIndex& child) const {
    return child.isValid() && nodeAt(child).parent != worldId ? indexOf(nodeAt(child).parent) : QModelIndex();
}

int OutlinerModel::rowCount(const QModelIndex& parent) const {
    const bool isLeaf = parent.isValid() && (parent.column() != NameColumn || idAt(parent) == worldId);
    const auto children = isLeaf ? m_children.end() : m_children.find(idAt(parent));
    return children != m_children.end() ? static_cast<int>(children->second.size()) : 0;
}

const QIcon& OutlinerModel::icon(const char* name) const {
    const auto [known, isNew] = m_icons.try_emplace(name);
    return isNew ? known->second = iconNamed(name) : known->second;
}

QVariant OutlinerModel::data(const QModelIndex& index, int role) const {
    const Node& node = nodeAt(index);
    const bool isObject = node.type != nullptr;
    if (index.column() == LockColumn) {
        if (isObject && role == Qt::DecorationRole) {
            return icon(node.locked ? "lock" : "unlocked");
        }
        return isObject && (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole)
                   ? tr("Lock it, so that it cannot be picked in the viewport, moved or deleted.")
                   : QVariant();
    }
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return isObject ? QString::fromStdString(node.name) : tr("World");
    case Qt::DecorationRole:
        return icon(isObject ? node.type->key : "world");
    case Qt::CheckStateRole:
        return isObject ? QVariant(node.hidden ? Qt::Unchecked : Qt::Checked) : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setItalic(node.linked);
        return font;
    }
    default:
        return {};
    }
}

bool OutlinerModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    role == Qt::CheckStateRole ? emit hidingAsked(idAt(index), value.toInt() == Qt::Unchecked)
                               : emit renameAsked(idAt(index), value.toString());
    return true;
}

Qt::ItemFlags OutlinerModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) {
        return Qt::ItemIsDropEnabled;
    }
    const Qt::ItemFlags any = Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDropEnabled;
    return idAt(index) != worldId && index.column() == NameColumn
               ? any | Qt::ItemIsDragEnabled | Qt::ItemIsEditable | Qt::ItemIsUserCheckable
               : any;
}

QStringList OutlinerModel::mimeTypes() const {
    return {selectionMimeType};
}

QMimeData* OutlinerModel::mimeData(const QModelIndexList& /*indexes*/) const {
    auto* data = new QMimeData;
    data->setData(selectionMimeType, {});
    return data;
}

bool OutlinerModel::dropMimeData(const QMimeData* /*data*/, Qt::DropAction /*action*/, int /*row*/, int /*column*/,
                                 const QModelIndex& parent) {
    emit droppedOn(idAt(parent));
    return false; // The view has nothing left to do.
}

} // namespace hoophole
