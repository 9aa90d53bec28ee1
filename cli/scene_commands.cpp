#include "cli/console.h"
#include "core/analysis/sticking.h"
#include "core/generators/catalogue.h"
#include "core/params/spelling.h"
#include "exporters/engines/reserved_names.h"
#include "exporters/export_set.h"
#include "exporters/reports/run_report.h"
#include "exporters/reports/type_report.h"
#include "files/file_io.h"
#include "files/picture_files.h"
#include "files/png.h"
#include "files/scene/param_json.h"
#include "files/scene/scene_file.h"
#include "files/scene/scene_paths.h"
#include "files/scene/scene_schema.h"
#include "viewport/render/physics_overlay.h"
#include "viewport/render/snapshot.h"

#include <QFileInfo>
#include <fmt/format.h>

HOOPHOLE_TEXT_CONTEXT(CommandLine)

namespace hoophole::cli {
namespace {

Result<Camera> chooseCamera(const Arguments& arguments, const Frame& start) {
    if (!arguments.eye || !arguments.target) {
        return Camera::overlooking(start, static_cast<double>(arguments.width) / arguments.height);
    }
    const Result<ParamValue> eye = placementSpecs().front().parse(*arguments.eye);
    const Result<ParamValue> target = placementSpecs().front().parse(*arguments.target);
    if (!eye || !target) {
        return eye ? atKey(target.error(), "--target") : atKey(eye.error(), "--eye");
    }
    if (glm::distance(std::get<Vec3>(*eye), std::get<Vec3>(*target)) < 0.001) {
        return fail("--eye and --target must be at least 1 mm apart");
    }
    return Camera::lookingFrom(std::get<Vec3>(*eye), std::get<Vec3>(*target));
}

} // namespace

Result<Report> describeTypes(const Arguments& arguments) {
    const bool onlyWorld = sameWord(arguments.name, Scene::worldName);
    const Result<const ObjectType*> only = arguments.name.empty() || onlyWorld ? nullptr : findType(arguments.name);
    if (!only) {
        return Failure(only.error());
    }
    std::vector<TypeDescription> types;
    for (const ObjectType* type : catalogue()) {
        if (arguments.name.empty() || type == *only) {
            types.push_back({type->key, type->help, type->specs});
        }
    }
    if (arguments.name.empty() || onlyWorld) {
        types.push_back({"world", worldHelp(), worldSpecs()});
    }
    return Report{arguments.json ? formatJson(typesJson(types)) : typesText(types)};
}

Result<Report> printSchema(const Arguments& /*arguments*/) {
    return Report{formatJson(sceneSchema())};
}

Result<Report> writeExample(const Arguments& arguments) {
    const QString path = QString::fromStdString(arguments.output);
    return loadExample(QString::fromStdString(arguments.name))
        .and_then([&](const Scene& scene) {
            const QFileInfo old(path);
            return old.isFile() && old.size() > 0 && !arguments.force
                       ? inFile(fail("exists already; choose another name, or add --force to replace it").value(),
                                arguments.output)
                       : saveScene(scene, path);
        })
        .map([&] { return reportWritten(arguments, {path}); });
}

Result<Report> validate(const Arguments& arguments) {
    return readScene(arguments).map([&](const Scene& scene) {
        const Result<Stage> stage = stageOf(scene, arguments).and_then([&](Stage built) -> Result<Stage> {
            const auto chosen = findChosen(built.start, readExportSettings(scene.exportSettings()).only);
            return chosen ? Result<Stage>(std::move(built)) : inFile(chosen.error(), arguments.scene);
        });
        if (stage) {
            warn(reservedNameWarnings(scene));
            warn(stickingWarnings(*stage, Patience::Batch));
        } else {
            complain(stage.error());
        }
        if (arguments.json) { // Even with a file missing, which a save would still name.
            return Report{sceneText(asSavedAt(scene, QString::fromStdString(arguments.scene))), stage.has_value()};
        }
        const std::size_t count = scene.objects().size();
        return stage ? Report{fmt::format("{} is valid: {} object{}\n", arguments.scene, count, count == 1 ? "" : "s")}
                     : Report{.passed = false};
    });
}

Result<Report> simulate(const Arguments& arguments) {
    return readStage(arguments)
        .and_then([&](const Stage& stage) {
            return recordRun(stage, arguments.seconds, arguments.trace, arguments.allEvents);
        })
        .map([&](const RunReport& report) { return Report{arguments.json ? report.json() : report.text()}; });
}

Result<Report> render(const Arguments& arguments) {
    const QString path = QString::fromStdString(arguments.output);
    const std::map<std::string, Shading> shadings{
        {"materials", Shading::Shaded}, {"wireframe", Shading::Wireframe}, {"uv", Shading::UvChecker}};
    if (const Result<> named = checkPictureName(path); !named) {
        return Failure(named.error());
    }
    QStringList paths;
    for (int number = 0; number < arguments.turntableFrames; ++number) {
        paths.append(arguments.turntableFrames > 1 ? turntablePath(path, number) : path);
    }
    const auto write = [&](const Image& image, int number) { return writeFile({paths[number], encodePng(image)}); };
    return readStage(arguments, paths)
        .and_then([&](const Stage& stage) {
            return chooseCamera(arguments, stage.start).and_then([&](const Camera& camera) {
                return recordRun(stage, arguments.seconds, false).and_then([&](const RunReport& run) {
                    Overlay overlay{.shading = shadings.at(arguments.shading)};
                    if (arguments.physics) {
                        addPhysics(overlay, run.end, run.physics, camera.target());
                    }
                    return takePicturesOffscreen({run.end,
                                                  stage.lighting,
                                                  camera,
                                                  {arguments.width, arguments.height},
                                                  overlay,
                                                  arguments.turntableFrames},
                                                 write);
                });
            });
        })
        .map([&] { return reportWritten(arguments, paths); });
}

} // namespace hoophole::cli
