#pragma once

#include "core/error.h"

#include <QImage>
#include <QSet>

#include <optional>

// Qt's renderer has no clip paths, masks, filters or patterns. So a build has one of two others: librsvg, or resvg
// where that cannot be had.
namespace hoophole {

struct PreparedSvg {
    QString path;
    QByteArray bytes;            ///< With its pictures inside it.
    bool hasPage = true;         ///< Otherwise it states no size, and is as large as what it draws.
    QSet<QString> drawnElements; ///< Their names.
    /// Set if it is compressed, is in a rare encoding, takes shapes or styles from another file, or has a picture
    /// within a picture. It is the failure of a renderer that reads only plain and whole documents.
    std::optional<Error> irregularity;
};

/// The failure that names a part that a renderer would leave out.
Failure cannotDraw(const QString& part);

Result<QImage> renderSvg(const PreparedSvg& source, const QSize& box);

} // namespace hoophole
