#include "files/models/reader/svg.h"

#include "files/models/reader/held_file.h"
#include "files/models/reader/picture.h"
#include "files/models/reader/svg_drawn.h"
#include "files/models/reader/svg_renderer.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QRegularExpression>
#include <QUrl>

HOOPHOLE_TEXT_CONTEXT(ModelFiles)

namespace hoophole {
namespace {

constexpr int deepestInnerSvg = 4;

Result<QByteArray> bytesOf(const QString& path) {
    stopIfHeld(path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return fail("{0}", (QFileInfo(path).fileName() + ": " + file.errorString()).toStdString());
    }
    return file.readAll();
}

/// Only a file in the folder or below it may be linked, so that a stranger's logo cannot put a private picture into an
/// export. Inkscape writes a URL, and Illustrator a plain path.
Result<QString> linkedFile(const QString& link, const QDir& folder) {
    const QString decoded =
        link.startsWith("file:") ? QUrl(link).toLocalFile() : QUrl::fromPercentEncoding(link.toUtf8());
    for (QString name : {decoded, link}) {
        const QString path = QDir::cleanPath(folder.absoluteFilePath(name.replace('\\', '/')));
        const auto isWithin = [](const QString& outer, const QString& inner) {
            const QString relative = QDir(outer).relativeFilePath(inner);
            return QDir::isRelativePath(relative) && !relative.startsWith("../");
        };
        // The first test keeps a path on a network from being asked for.
        if (isWithin(folder.absolutePath(), path) && QFileInfo(path).isFile() &&
            isWithin(folder.canonicalPath(), QFileInfo(path).canonicalFilePath())) {
            return path;
        }
    }
    return fail("it links {0}, which is not in its folder; embed that, or move it there", link.toStdString());
}

QByteArray bytesOfDataUrl(const QString& url) {
    const QByteArray data = QByteArray::fromPercentEncoding(url.mid(url.indexOf(',') + 1).toUtf8());
    return url.left(url.indexOf(',')).endsWith("base64") ? QByteArray::fromBase64(data) : data;
}

/// Figma follows a colour with the same in Display P3, and may write a colour as the fallback of a variable that it
/// does not define. A renderer that knows neither would draw black.
void usePlainColors(SvgNode& root) {
    static const QRegularExpression wideColor(R"((?<![\w-])([\w-]++)(\s*:[^;:]*;)\s*\1\s*:\s*color\([^;}]*;?)");
    static const QRegularExpression variable(R"(var\(\s*--[\w-]+\s*,((?:[^()]|\([^()]*\))*+)\))");
    static const QRegularExpression definition(R"(--[\w-]+\s*:)");
    std::vector<QString*> styles;
    for (SvgNode* element : allElementsOf(root)) {
        for (auto& [key, value] : element->attributes) {
            if (key == "style" || key == "fill" || key == "stroke" || key.endsWith("color")) {
                styles.push_back(&value);
            }
        }
        for (SvgNode& child : element->children) {
            if (element->name == "style") {
                styles.push_back(&child.text);
            }
        }
    }
    const bool definesVariables =
        std::ranges::any_of(styles, [](QString* style) { return style->contains(definition); });
    for (QString* style : styles) {
        style->replace(wideColor, "\\1\\2");
        if (!definesVariables) {
            style->replace(variable, "\\1");
        }
    }
}

/// What neither renderer has.
Result<> checkDrawable(const SvgNode& element) {
    static const QSet<QString> lacking{"altGlyph",   "canvas",     "foreignObject", "hatch",
                                       "iframe",     "mesh",       "meshGradient",  "meshgradient",
                                       "solidColor", "solidcolor", "textArea",      "video"};
    // Inkscape leaves an empty frame of flowed text behind wherever its text tool was dragged.
    if (lacking.contains(element.name) || (element.name == "flowRoot" && !element.allText().trimmed().isEmpty())) {
        return cannotDraw('<' + element.name + '>');
    }
    static const QRegularExpression colorVariable(R"((?:fill|stroke|color)\s*:\s*(var\([^)]*\)))");
    for (const auto& [key, value] : element.attributes) {
        if (const auto match = colorVariable.match(key != "href" ? key + ':' + value : QString()); match.hasMatch()) {
            return cannotDraw(match.captured(1));
        }
    }
    const auto match = colorVariable.match(element.name == "style" ? element.allText() : QString());
    return match.hasMatch() ? cannotDraw(match.captured(1)) : Result<>();
}

class Preparation {
public:
    Preparation(const QString& path, TimeLimit& timeLimit) : m_result{.path = path}, m_timeLimit(timeLimit) {}

    Result<PreparedSvg> of(const QByteArray& bytes) && {
        Result<SvgDocument> document = parseSvg(bytes);
        if (!document) {
            return PreparedSvg{.path = m_result.path, .bytes = bytes, .irregularity = document.error()};
        }
        const SvgNode& root = document->root;
        m_result.hasPage = !root.attribute("viewBox").isEmpty() ||
                           !(root.attribute("width").isEmpty() || root.attribute("width").endsWith('%'));
        return prepare(*document, QFileInfo(m_result.path).dir(), 0).map([&] {
            m_result.bytes = document->includedFile.isEmpty() ? writeSvg(root) : bytes;
            return std::move(m_result);
        });
    }

private:
    Result<> prepare(SvgDocument& document, const QDir& folder, int depth) {
        static const QRegularExpression localImport(R"(@import\s+(?!(?:url\()?["']?https?:)[^;]*)");
        if (!document.includedFile.isEmpty()) {
            m_result.irregularity = cannotDraw(document.includedFile).value();
        }
        usePlainColors(document.root);
        for (const SvgNode* element : allElementsOf(document.root)) {
            if (const auto match = localImport.match(element->name == "style" ? element->allText() : QString());
                match.hasMatch()) {
                m_result.irregularity = cannotDraw(match.captured()).value();
            }
        }
        return tryEach(drawnElementsOf(document.root), [&](SvgNode* element) {
            m_result.drawnElements.insert(element->name);
            return checkDrawable(*element).and_then([&] { return followLink(*element, folder, depth); });
        });
    }

    Result<> followLink(SvgNode& element, const QDir& folder, int depth) {
        const QString link = element.attribute("href").trimmed();
        if (link.isEmpty() || link.startsWith('#') || element.name == "a" || element.name == "script") {
            return {};
        }
        const bool isData = link.startsWith("data:");
        const QString name = isData ? QString("<%1 id=\"%2\">").arg(element.name, element.attribute("id")) : link;
        if (element.name != "image" && element.name != "feImage") {
            m_result.irregularity = cannotDraw(name).value();
            return isData ? Result<>() : linkedFile(link.section('#', 0, 0), folder).map([](const QString&) {});
        }
        if (depth > 0) {
            m_result.irregularity = cannotDraw(name).value();
        }
        return (isData ? Result<QByteArray>(bytesOfDataUrl(link)) : linkedFile(link, folder).and_then(bytesOf))
            .and_then([&](const QByteArray& bytes) { return dataUrlOf(bytes, name, folder, depth); })
            .map([&](const QString& url) { element.setAttribute("href", url); });
    }

    /// Qt decodes every picture, so that all systems take the same formats, and a damaged one is noticed.
    Result<QString> dataUrlOf(const QByteArray& bytes, const QString& name, const QDir& folder, int depth) {
        m_timeLimit.allowForBytes(static_cast<double>(bytes.size()));
        if (Result<SvgDocument> inner = parseSvg(bytes)) {
            if (depth == deepestInnerSvg || !inner->includedFile.isEmpty()) {
                return cannotDraw(name);
            }
            return prepare(*inner, folder, depth + 1).map([&] {
                return QString("data:image/svg+xml;base64," + writeSvg(inner->root).toBase64());
            });
        }
        QBuffer encoded;
        encoded.setData(bytes.leftJustified(shortestPictureFile, '\0'));
        QImageReader reader(&encoded);
        m_timeLimit.allowForPixels(1.0 * reader.size().width() * reader.size().height());
        QBuffer png;
        constexpr int lightlyCompressed = 85;
        if (!reader.read().save(&png, "png", lightlyCompressed)) {
            return fail("its picture {0} is damaged, or is in another format", name.toStdString());
        }
        return QString("data:image/png;base64," + png.data().toBase64());
    }

    PreparedSvg m_result;
    TimeLimit& m_timeLimit;
};

} // namespace

Failure cannotDraw(const QString& part) {
    return fail("a part of it cannot be drawn; convert that to paths, or save the logo as PNG: {0}",
                part.toStdString());
}

Result<QImage> drawSvg(const QString& path, const QSize& box, TimeLimit& timeLimit) {
    return bytesOf(path)
        .and_then([&](const QByteArray& bytes) { return Preparation(path, timeLimit).of(bytes); })
        .and_then([&](const PreparedSvg& source) { return renderSvg(source, box); });
}

} // namespace hoophole
