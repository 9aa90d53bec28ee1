#pragma once

#include "viewport/caption_layer.h"
#include "viewport/interaction/gizmo.h"
#include "viewport/interaction/path_editing.h"

namespace hoophole {

/// What the viewport draws, and what can be dragged in it.
struct Picture {
    /// Text under the near edge of a level circle.
    struct Tag {
        Vec3 centre;
        double radius;
        QString text;
        QColor color = Qt::white;
    };

    const Frame& frame;                    ///< It lasts until the scene or the run next changes.
    std::unique_ptr<const Frame> ownFrame; ///< Holds `frame` if that was made for this picture.
    Lighting lighting;
    Overlay overlay;
    std::vector<Tag> tags;
    std::vector<CaptionLayer::Row> table;

    CaptionLayer::Banner banner;
    std::vector<ObjectId> locked; ///< In rising order.
    std::optional<Gizmo> gizmo;
    std::optional<EditablePath> path;
    bool canAim = false; ///< The balls are at their starts, so a drag from one aims it.

    ObjectId player = worldId; ///< The hole that the user plays in this run, if any.
    bool steers = false;       ///< Keys and the left button steer it.
    bool follows = false;      ///< The camera follows it.
};

} // namespace hoophole
