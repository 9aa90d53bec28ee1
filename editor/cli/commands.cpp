#include "editor/cli/commands.h"

#include "core/params/spelling.h"
#include "core/scene/stage_builder.h"
#include "editor/cli/run_report.h"
#include "exporters/export.h"
#include "exporters/files.h"
#include "exporters/models/model_files.h"
#include "exporters/param_json.h"
#include "exporters/png.h"
#include "exporters/scene_file.h"
#include "viewport/render/physics_overlay.h"
#include "viewport/render/snapshot.h"

#include <fmt/format.h>

#include <QDir>
#include <QElapsedTimer>

#include <iostream>

namespace hoophole::cli {
namespace {

Result<Scene> readScene(const Arguments& arguments) {
    Result<Scene> scene = loadScene(QString::fromStdString(arguments.scene));
    for (std::size_t index = 0; scene && index < arguments.assignments.size(); ++index) {
        if (const Result<> done = scene->assign(arguments.assignments[index]); !done) {
            return inFile(done.error(), arguments.scene + " with --set");
        }
    }
    if (scene) {
        resolvePaths(*scene, QDir::currentPath()); // Those that --set gave.
    }
    return scene;
}

void warn(const std::vector<Error>& warnings) {
    for (const Error& warning : warnings) {
        std::cerr << "hoophole-cli: warning: " << warning.text() << '\n';
    }
}

Result<Stage> stageOf(const Scene& scene, const Arguments& arguments) {
    ModelFiles models;
    Stage stage = buildStage(scene, &models);
    if (const Result<> sound = checkFaults(stage.start); !sound) {
        return inFile(sound.error(), arguments.scene);
    }
    warn(warningsOf(stage.start));
    return stage;
}

Result<Stage> readStage(const Arguments& arguments) {
    return readScene(arguments).and_then([&](const Scene& scene) { return stageOf(scene, arguments); });
}

/// A line every other second, so that short work says nothing.
Progress progressOnStandardError() {
    constexpr qint64 milliseconds = 2000;
    QElapsedTimer sinceLast;
    sinceLast.start();
    return {[sinceLast](double share) mutable {
        if (sinceLast.hasExpired(milliseconds)) {
            sinceLast.start();
            std::cerr << fmt::format("hoophole-cli: {:.0f}% done\n", 100 * share);
        }
    }};
}

Result<> applyExportFlags(Scene& scene, const Arguments& arguments) {
    Result<> done = arguments.only.empty() ? Result<>() : scene.setExportSetting("only", arguments.only);
    for (const auto& [key, text] : arguments.exportSettings) {
        const ParamSpec& spec = exportSpecs()[findParam(exportSpecs(), key).value()];
        const Result<ParamValue> value = spec.parse(text);
        if (done) {
            done = value ? scene.setExportSetting(key, *value) : inObject(atKey(value.error(), key).value(), "export");
        }
    }
    return done;
}

std::string reportWritten(const Arguments& arguments, const QStringList& paths) {
    std::vector<std::string> names;
    for (const QString& path : paths) {
        names.push_back(path.toStdString());
    }
    return arguments.json ? formatJson({{"files", names}}) : fmt::format("Wrote {}\n", fmt::join(names, " and "));
}

std::string describeRows(const char* key, const char* help, const ParamSpecs& specs) {
    std::string text = fmt::format("{}: {}\n", key, help);
    for (const ParamSpec& spec : specs) {
        const std::string value = fmt::format("{} {}", toText(spec.defaultValue), symbolOf(spec.unit));
        text += fmt::format("  {} = {} ({})\n      {}\n", spec.key, trimmed(value), allowedText(spec), spec.help);
    }
    return text;
}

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

Result<std::string> describeTypes(const Arguments& arguments) {
    const bool onlyWorld = sameWord(arguments.name, Scene::worldName);
    const Result<const ObjectType*> only = arguments.name.empty() || onlyWorld ? nullptr : findType(arguments.name);
    if (!only) {
        return Failure(only.error());
    }
    Json types = Json::object();
    std::vector<std::string> sections;
    const auto add = [&](const char* key, const char* help, const ParamSpecs& specs) {
        types[key] = {{"help", help}, {"params", describe(specs)}};
        sections.push_back(describeRows(key, help, specs));
    };
    for (const ObjectType* type : catalogue()) {
        if (arguments.name.empty() || type == *only) {
            add(type->key, type->help, type->specs);
        }
    }
    if (arguments.name.empty() || onlyWorld) {
        add("world", worldHelp, worldSpecs());
    }
    return arguments.json ? formatJson({{"types", types}}) : fmt::format("{}", fmt::join(sections, "\n"));
}

Result<std::string> writeExample(const Arguments& arguments) {
    const QString path = QString::fromStdString(arguments.output);
    return loadExample(QString::fromStdString(arguments.name))
        .and_then([&](const Scene& scene) { return saveScene(scene, path); })
        .map([&] { return reportWritten(arguments, {path}); });
}

Result<std::string> validate(const Arguments& arguments) {
    return readScene(arguments).and_then([&](const Scene& scene) {
        return stageOf(scene, arguments).map([&](const Stage&) {
            const std::size_t count = scene.objects().size();
            return arguments.json
                       ? sceneText(asSavedAt(scene, QString::fromStdString(arguments.scene)))
                       : fmt::format("{} is valid: {} object{}\n", arguments.scene, count, count == 1 ? "" : "s");
        });
    });
}

Result<std::string> exportModel(const Arguments& arguments) {
    Result<Scene> scene = readScene(arguments);
    if (!scene) {
        return Failure(scene.error());
    }
    const ParamValues settingsInFile = scene->exportSettings();
    return applyExportFlags(*scene, arguments)
        .and_then([&] {
            const bool edited = !arguments.assignments.empty() || scene->exportSettings() != settingsInFile;
            ModelFiles models;
            return exportScene(*scene, QString::fromStdString(arguments.output),
                               {QString::fromStdString(arguments.scene), edited}, models, progressOnStandardError());
        })
        .map([&](const ExportProduct& product) {
            warn(product.warnings);
            QStringList paths;
            std::ranges::transform(product.files, std::back_inserter(paths), &OutputFile::path);
            return reportWritten(arguments, paths);
        });
}

Result<std::string> simulate(const Arguments& arguments) {
    return readStage(arguments)
        .and_then([&](const Stage& stage) { return recordRun(stage, arguments.seconds, arguments.trace); })
        .map([&](const RunReport& report) { return arguments.json ? report.json() : report.text(); });
}

Result<std::string> render(const Arguments& arguments) {
    const QString path = QString::fromStdString(arguments.output);
    if (!path.endsWith(".png", Qt::CaseInsensitive)) {
        return inFile(fail("the name of a picture must end in .png").value(), arguments.output);
    }
    if (isSameFile(path, QString::fromStdString(arguments.scene))) {
        return inFile(fail("the picture would overwrite the scene").value(), arguments.output);
    }
    return readStage(arguments)
        .and_then([&](const Stage& stage) {
            return chooseCamera(arguments, stage.start).and_then([&](const Camera& camera) {
                return recordRun(stage, arguments.seconds, false).and_then([&](const RunReport& run) {
                    Overlay overlay;
                    if (arguments.physics) {
                        addPhysics(overlay, run.end, run.physics, camera.target());
                    }
                    return takeSnapshot(run.end, camera, {arguments.width, arguments.height}, overlay);
                });
            });
        })
        .and_then([&](const Image& image) { return writeFile({path, encodePng(image)}); })
        .map([&] { return reportWritten(arguments, {path}); });
}

} // namespace hoophole::cli
