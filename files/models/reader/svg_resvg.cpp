#include "files/models/reader/svg_renderer.h"
#include "platform/process.h"

#include <QDir>
#include <QRegularExpression>
#include <resvg.h>

#include <memory>

// cmake/windows/resvg_warnings.rs adds this to the library.
extern "C" void resvg_set_warning_handler(void (*handler)(const char* text, std::size_t length));

HOOPHOLE_TEXT_CONTEXT(ModelFiles)

namespace hoophole {
namespace {

using Options = std::unique_ptr<resvg_options, decltype(&resvg_options_destroy)>;

/// The first warning that means a loss. The handler is given nowhere else to put it.
QString& firstLoss() {
    static QString warning;
    return warning;
}

/// resvg also warns of shapes with no size, and of values such as `letter-spacing: normal` that change nothing.
void noteWarning(const char* text, std::size_t length) {
    static const QRegularExpression loss(
        "^Failed to (decode|load|allocate|parse (a filter|fill value|stroke value|[a-z]+-color|[a-zA-Z]*[tT]ransform "
        "))|"
        "^No (fonts|match) |isn't supported|is not a (valid filter|path to|PNG)|cannot be used to");
    const QString warning = QString::fromUtf8(text, static_cast<qsizetype>(length));
    if (firstLoss().isEmpty() && warning.contains(loss)) {
        firstLoss() = warning;
    }
}

/// Beside the installed fonts are those that Debian falls back on, so that such text looks the same on both systems.
void loadFonts(const Options& options) {
    resvg_options_load_system_fonts(options.get());
    for (const QFileInfo& font : QDir(programFolder() + "/../share/hoophole/fonts").entryInfoList(QDir::Files)) {
        if (QFile file(font.absoluteFilePath()); file.open(QIODevice::ReadOnly)) {
            const QByteArray bytes = file.readAll();
            resvg_options_load_font_data(options.get(), bytes.constData(), static_cast<std::size_t>(bytes.size()));
        }
    }
    resvg_options_set_sans_serif_family(options.get(), "DejaVu Sans");
    resvg_options_set_serif_family(options.get(), "DejaVu Serif");
    resvg_options_set_monospace_family(options.get(), "DejaVu Sans Mono");
}

/// Its page, or else all that it draws.
QRectF shapeOf(const resvg_render_tree* tree, bool hasPage) {
    const resvg_size page = resvg_get_image_size(tree);
    resvg_rect box{};
    if (hasPage) {
        box = {0, 0, page.width, page.height};
    } else {
        resvg_get_image_bbox(tree, &box);
    }
    return {box.x, box.y, box.width, box.height};
}

} // namespace

Result<QImage> renderSvg(const PreparedSvg& source, const QSize& box) {
    if (source.irregularity) {
        return Failure(*source.irregularity);
    }
    resvg_set_warning_handler(noteWarning);
    const Options options(resvg_options_create(), resvg_options_destroy);
    if (source.drawnElements.contains("text")) {
        loadFonts(options);
    }
    resvg_render_tree* parsed = nullptr;
    const int outcome = resvg_parse_tree_from_data(
        source.bytes.constData(), static_cast<std::size_t>(source.bytes.size()), options.get(), &parsed);
    if (outcome != RESVG_OK && outcome != RESVG_ERROR_INVALID_SIZE) {
        return fail("it has too many elements, or one that uses itself");
    }
    const std::unique_ptr<resvg_render_tree, decltype(&resvg_tree_destroy)> tree(parsed, resvg_tree_destroy);
    const QRectF shape = tree ? shapeOf(tree.get(), source.hasPage) : QRectF();
    if (shape.isEmpty()) {
        return fail("it has no size, and draws nothing");
    }
    QImage picture(shape.size().scaled(box, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}),
                   QImage::Format_RGBA8888_Premultiplied);
    picture.fill(Qt::transparent);
    const auto across = static_cast<float>(picture.width() / shape.width());
    const auto down = static_cast<float>(picture.height() / shape.height());
    resvg_render(tree.get(),
                 {across, 0, 0, down, -across * static_cast<float>(shape.x()), -down * static_cast<float>(shape.y())},
                 static_cast<std::uint32_t>(picture.width()), static_cast<std::uint32_t>(picture.height()),
                 reinterpret_cast<char*>(picture.bits()));
    if (!firstLoss().isEmpty()) {
        return cannotDraw(firstLoss());
    }
    return picture;
}

} // namespace hoophole
