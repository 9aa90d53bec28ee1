#include "files/models/reader/svg_document.h"

#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <algorithm>

HOOPHOLE_TEXT_CONTEXT(ModelFiles)

namespace hoophole {
namespace {

constexpr QStringView svgNamespace = u"http://www.w3.org/2000/svg";
constexpr QStringView xlinkNamespace = u"http://www.w3.org/1999/xlink";
constexpr QStringView includeNamespace = u"http://www.w3.org/2001/XInclude";
constexpr std::size_t deepestNesting = 1000;

SvgNode elementAt(const QXmlStreamReader& reader) {
    SvgNode element{.name = reader.name().toString()};
    const QXmlStreamAttributes attributes = reader.attributes();
    for (const QXmlStreamAttribute& attribute : attributes) {
        if (attribute.namespaceUri().isEmpty() || attribute.prefix() == u"xml") {
            element.setAttribute(attribute.qualifiedName().toString(), attribute.value().toString());
        } else if (attribute.namespaceUri() == xlinkNamespace && attribute.name() == u"href" &&
                   element.attribute("href").isEmpty()) {
            element.setAttribute("href", attribute.value().toString());
        }
    }
    return element;
}

void write(QXmlStreamWriter& writer, const SvgNode& node, bool isRoot) {
    if (node.name.isEmpty()) {
        writer.writeCharacters(node.text);
        return;
    }
    writer.writeStartElement(node.name);
    if (isRoot) {
        writer.writeAttribute("xmlns", svgNamespace.toString());
    }
    for (const auto& [key, value] : node.attributes) {
        writer.writeAttribute(key, value);
    }
    for (const SvgNode& child : node.children) {
        write(writer, child, false);
    }
    writer.writeEndElement();
}

} // namespace

QString SvgNode::attribute(const QString& key) const {
    const auto found = std::ranges::find(attributes, key, &std::pair<QString, QString>::first);
    return found != attributes.end() ? found->second : QString();
}

void SvgNode::setAttribute(const QString& key, const QString& value) {
    std::erase_if(attributes, [&](const auto& attribute) { return attribute.first == key; });
    attributes.emplace_back(key, value);
}

QString SvgNode::allText() const {
    QString all = text;
    for (const SvgNode& child : children) {
        all += child.allText();
    }
    return all;
}

Result<SvgDocument> parseSvg(const QByteArray& bytes) {
    SvgDocument document;
    SvgNode top;
    std::vector<SvgNode*> open{&top};
    QXmlStreamReader reader(bytes);
    while (!reader.atEnd()) {
        reader.readNext();
        if (reader.isStartElement() && open.size() > deepestNesting) {
            return fail("its elements are nested more than {0} deep", deepestNesting);
        }
        if (reader.isStartElement() && (reader.namespaceUri().isEmpty() || reader.namespaceUri() == svgNamespace)) {
            open.push_back(&open.back()->children.emplace_back(elementAt(reader)));
        } else if (reader.isStartElement()) {
            if (reader.namespaceUri() == includeNamespace) {
                document.includedFile = elementAt(reader).attribute("href");
            }
            reader.skipCurrentElement();
        } else if (reader.isEndElement()) {
            open.pop_back();
        } else if (reader.isCharacters() && open.size() > 1) {
            open.back()->children.push_back({.text = reader.text().toString()});
        } else if (reader.isProcessingInstruction() && reader.processingInstructionTarget() == u"xml-stylesheet") {
            document.includedFile = reader.processingInstructionData().toString();
        }
    }
    if (reader.hasError() || top.children.empty() || top.children.front().name != "svg") {
        return fail("it is not valid SVG: {0}", reader.hasError() ? fmt::format("line {}: {}", reader.lineNumber(),
                                                                                qUtf8Printable(reader.errorString()))
                                                                  : "it has no <svg> element");
    }
    document.root = std::move(top.children.front());
    return document;
}

QByteArray writeSvg(const SvgNode& root) {
    QByteArray bytes;
    QXmlStreamWriter writer(&bytes);
    write(writer, root, true);
    return bytes;
}

} // namespace hoophole
