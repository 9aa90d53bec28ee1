// GLib has members that are named as Qt's keywords.
#define QT_NO_KEYWORDS
#include "files/models/reader/svg_renderer.h"

#include <librsvg/rsvg.h>

#include <memory>

HOOPHOLE_TEXT_CONTEXT(ModelFiles)

namespace hoophole {
namespace {

Failure failureOf(GError* error) {
    const std::unique_ptr<GError, decltype(&g_error_free)> owned(error, g_error_free);
    return fail("it is not valid SVG: {0}", error != nullptr ? error->message : "");
}

/// Its stated size, or else its view box, or else all that it draws.
QSizeF shapeOf(RsvgHandle* svg) {
    QSizeF size;
    if (rsvg_handle_get_intrinsic_size_in_pixels(svg, &size.rwidth(), &size.rheight()) != 0) {
        return size;
    }
    gboolean hasViewBox = 0;
    RsvgRectangle box{};
    rsvg_handle_get_intrinsic_dimensions(svg, nullptr, nullptr, nullptr, nullptr, &hasViewBox, &box);
    if (hasViewBox == 0) {
        rsvg_handle_get_geometry_for_element(svg, nullptr, &box, nullptr, nullptr);
    }
    return {box.width, box.height};
}

} // namespace

Result<QImage> renderSvg(const PreparedSvg& source, const QSize& box) {
    if (source.drawnElements.contains("textPath")) {
        return cannotDraw("<textPath>");
    }
    constexpr bool drawsDropShadows = LIBRSVG_CHECK_VERSION(2, 56, 0);
    if (!drawsDropShadows && source.drawnElements.contains("feDropShadow")) {
        return cannotDraw("<feDropShadow>");
    }
    GError* error = nullptr;
    const std::unique_ptr<GFile, decltype(&g_object_unref)> file(g_file_new_for_path(qUtf8Printable(source.path)),
                                                                 g_object_unref);
    const std::unique_ptr<GInputStream, decltype(&g_object_unref)> bytes(
        g_memory_input_stream_new_from_data(source.bytes.constData(), source.bytes.size(), nullptr), g_object_unref);
    // An embedded picture can be longer than librsvg would allow. The process has limits of its own.
    const std::unique_ptr<RsvgHandle, decltype(&g_object_unref)> svg(
        rsvg_handle_new_from_stream_sync(bytes.get(), file.get(), RSVG_HANDLE_FLAG_UNLIMITED, nullptr, &error),
        g_object_unref);
    if (!svg) {
        return failureOf(error);
    }
    rsvg_handle_set_dpi(svg.get(), 96);
    const QSizeF shape = shapeOf(svg.get());
    if (shape.isEmpty()) {
        return fail("it has no size, and draws nothing");
    }
    QImage picture(shape.scaled(box, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}),
                   QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface(
        cairo_image_surface_create_for_data(picture.bits(), CAIRO_FORMAT_ARGB32, picture.width(), picture.height(),
                                            static_cast<int>(picture.bytesPerLine())),
        cairo_surface_destroy);
    const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context(cairo_create(surface.get()), cairo_destroy);
    const RsvgRectangle whole{0, 0, 1.0 * picture.width(), 1.0 * picture.height()};
    gboolean hasWidth = 0;
    gboolean hasViewBox = 0;
    RsvgLength width{};
    rsvg_handle_get_intrinsic_dimensions(svg.get(), &hasWidth, &width, nullptr, nullptr, &hasViewBox, nullptr);
    const bool hasPage = hasViewBox != 0 || (hasWidth != 0 && width.unit != RSVG_UNIT_PERCENT);
    if ((hasPage ? rsvg_handle_render_document(svg.get(), context.get(), &whole, &error)
                 : rsvg_handle_render_element(svg.get(), context.get(), nullptr, &whole, &error)) == 0) {
        return failureOf(error);
    }
    cairo_surface_flush(surface.get());
    return picture;
}

} // namespace hoophole
