#include "exporters/engines/playable_page.h"

#include "core/document/export_settings.h"
#include "core/params/spelling.h"
#include "exporters/own_output.h"
#include "platform/process.h"

#include <QDir>
#include <QUrl>
#include <fmt/ranges.h>

HOOPHOLE_TEXT_CONTEXT(Export)

namespace hoophole {
namespace {

constexpr int largestPlayerMegabytes = 16;
constexpr std::string_view marker = "<!--export-->";

/// It lies at the same place relative to the programs in a build and in an installation.
QString playerPath() {
    return QDir(programFolder()).filePath("../share/hoophole/player.html");
}

Result<std::string> pack(std::string player, const QString& name, const std::string& glb) {
    const std::size_t place = player.find(marker);
    if (place == std::string::npos) {
        return inFile(fail("is damaged").value(), playerPath().toStdString());
    }
    return player.replace(place, marker.size(),
                          R"(<script id="export" type="application/octet-stream" data-name=")" +
                              QUrl::toPercentEncoding(name).toStdString() + "\">" +
                              QByteArray::fromStdString(glb).toBase64().toStdString() + "</script>");
}

} // namespace

bool canExportPage() {
    return QFileInfo::exists(playerPath());
}

Result<ExportProduct> exportPage(Scene scene, const QString& pagePath, const SceneSource& source, Assets& assets,
                                 const Progress& progress) {
    if (!pagePath.endsWith(".html", Qt::CaseInsensitive)) {
        return inFile(fail("the name of a page must end in .html").value(), pagePath.toStdString());
    }
    if (isSameFile(source.path, pagePath)) {
        return inFile(fail("this is the scene's own file; export under another name").value(), pagePath.toStdString());
    }
    if (!canExportPage()) {
        return fail("this build has no player; run scripts/build-web, or install the Debian package");
    }
    const std::array<std::pair<const char*, ParamValue>, 5> settings{{{"profile", std::string("generic")},
                                                                      {"clips", false},
                                                                      {"record", 0.0},
                                                                      {"instancing", false},
                                                                      {"colliders", false}}};
    return tryEach(settings, [&](const auto& setting) { return scene.setExportSetting(setting.first, setting.second); })
        .and_then([&] { return checkWritable(pagePath); })
        .and_then([&] { return makeExport(scene, pagePath + ".glb", {}, assets, progress); })
        .and_then([&](ExportProduct product) {
            if (const Names only = readExportSettings(scene.exportSettings()).only; !only.empty()) {
                product.warnings.push_back({.cause = say("the page holds only {0}, as the scene's export settings say",
                                                         excerpt(fmt::to_string(fmt::join(only, ", "))))});
            }
            return readFile(playerPath(), largestPlayerMegabytes)
                .and_then([&](std::string player) {
                    return pack(std::move(player), QFileInfo(pagePath).completeBaseName(), product.files.front().bytes);
                })
                .and_then([&](std::string page) {
                    product.files = {{pagePath, std::move(page)}};
                    return progress.reach(1);
                })
                .and_then([&] { return keepUnlessOwnOutput(pagePath, product.warnings); })
                .and_then([&] { return writeFiles(product.files); })
                .map([&] { return std::move(product); });
        });
}

} // namespace hoophole
