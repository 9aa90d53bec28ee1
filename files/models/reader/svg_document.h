#pragma once

#include "core/error.h"

#include <QByteArray>
#include <QString>

#include <utility>
#include <vector>

namespace hoophole {

/// An element of an SVG document, or with no name the text between two tags.
struct SvgNode {
    QString name;
    QString text;
    std::vector<std::pair<QString, QString>> attributes;
    std::vector<SvgNode> children;

    [[nodiscard]] QString attribute(const QString& key) const;
    void setAttribute(const QString& key, const QString& value);
    /// Its own and that of all within it.
    [[nodiscard]] QString allText() const;
};

struct SvgDocument {
    SvgNode root;
    QString includedFile; ///< One that `xml-stylesheet` or XInclude names.
};

/// Entities are expanded, `xlink:href` is `href`, and whatever is in an editor's own namespace is left out.
Result<SvgDocument> parseSvg(const QByteArray& bytes);
QByteArray writeSvg(const SvgNode& root);

} // namespace hoophole
