#include "files/models/reader/svg_drawn.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace hoophole {
namespace {

bool isDrawnOnlyWhereUsed(const SvgNode& element) {
    static const QSet<QString> names{"clipPath",       "defs",         "desc",         "filter",     "font",
                                     "hatch",          "marker",       "mask",         "metadata",   "pattern",
                                     "linearGradient", "meshGradient", "meshgradient", "solidColor", "solidcolor",
                                     "radialGradient", "symbol",       "title"};
    return names.contains(element.name);
}

/// The declarations of the style sheets, by selector. Editors write only ".class", "#id" and "element".
QHash<QString, QString> rulesOf(const std::vector<SvgNode*>& elements) {
    static const QRegularExpression rule(R"(([^{}]*+)\{([^{}]*+)\})");
    static const QRegularExpression comment(R"(/\*.*?\*/)", QRegularExpression::DotMatchesEverythingOption);
    QHash<QString, QString> rules;
    for (const SvgNode* element : elements) {
        const QString sheet = element->name == "style" ? element->allText().remove(comment) : QString();
        for (const QRegularExpressionMatch& match : rule.globalMatch(sheet)) {
            for (const QString& selector : match.captured(1).split(',')) {
                rules[selector.trimmed()] += match.captured(2) + ';';
            }
        }
    }
    return rules;
}

/// As declarations, of which the last has its way.
QString styleOf(const SvgNode& element, const QHash<QString, QString>& rules) {
    QString style;
    for (const auto& [key, value] : element.attributes) {
        if (key == "display" || value.startsWith("url(")) {
            style += key + ':' + value + ';';
        }
    }
    style += rules.value(element.name);
    for (const QString& name : element.attribute("class").simplified().split(' ')) {
        style += rules.value('.' + name);
    }
    return style + rules.value('#' + element.attribute("id")) + element.attribute("style");
}

bool hides(const QString& style) {
    static const QRegularExpression display(R"((?:^|;)\s*display\s*:\s*(\w+))");
    bool isHidden = false;
    for (const QRegularExpressionMatch& match : display.globalMatch(style)) {
        isHidden = match.captured(1) == "none";
    }
    return isHidden;
}

QStringList idsUsedBy(const SvgNode& element, const QString& style) {
    static const QRegularExpression url(R"(url\(\s*["']?#([^"')\s]+))");
    QStringList ids;
    for (const QRegularExpressionMatch& match : url.globalMatch(style)) {
        ids.append(match.captured(1));
    }
    if (const QString link = element.attribute("href"); link.startsWith('#') && element.name != "a") {
        ids.append(link.mid(1));
    }
    return ids;
}

/// Illustrator and draw.io put what only they or a browser can show in a switch, ahead of the same in plain SVG.
bool asksForAnExtension(const SvgNode& element) {
    return !element.attribute("requiredExtensions").isEmpty() ||
           element.attribute("requiredFeatures").contains("#Extensibility") ||
           element.attribute("requiredFeatures").contains("/1.2/");
}

} // namespace

std::vector<SvgNode*> allElementsOf(SvgNode& root) {
    std::vector<SvgNode*> elements{&root};
    for (std::size_t next = 0; next < elements.size(); ++next) {
        for (SvgNode& child : elements[next]->children) {
            if (!child.name.isEmpty()) {
                elements.push_back(&child);
            }
        }
    }
    return elements;
}

std::vector<SvgNode*> drawnElementsOf(SvgNode& root) {
    const std::vector<SvgNode*> elements = allElementsOf(root);
    const QHash<QString, QString> rules = rulesOf(elements);
    QMultiHash<QString, SvgNode*> byId;
    for (SvgNode* element : elements) {
        if (const QString id = element->attribute("id"); !id.isEmpty()) {
            byId.insert(id, element);
        }
    }
    std::vector<SvgNode*> drawn;
    QSet<SvgNode*> seen;
    for (std::vector<SvgNode*> waiting{&root}; !waiting.empty();) {
        SvgNode* element = waiting.back();
        waiting.pop_back();
        if (seen.contains(element)) {
            continue;
        }
        seen.insert(element);
        const QString style = styleOf(*element, rules);
        if ((hides(style) && !isDrawnOnlyWhereUsed(*element)) || asksForAnExtension(*element)) {
            continue;
        }
        drawn.push_back(element);
        for (const QString& id : idsUsedBy(*element, style)) {
            std::ranges::copy(byId.values(id), std::back_inserter(waiting));
            byId.remove(id);
        }
        for (SvgNode& child : element->children) {
            if (!child.name.isEmpty() && !isDrawnOnlyWhereUsed(child)) {
                waiting.push_back(&child);
            }
        }
    }
    return drawn;
}

} // namespace hoophole
