#include "files/file_io.h"
#include "files/json_text.h"
#include "files/scene/scene_file.h"
#include "files/world/gltf_container.h"
#include "files/world/world_json.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"

#include <QTemporaryDir>

namespace hoophole::test {
namespace {

std::string errorOfGltf(std::string_view bytes) {
    const auto def = readWorldDef(bytes);
    return def ? "no error" : def.error().message;
}

/// One step of each, and whether they then agree in every bit of every object and event.
bool stepAndCompare(Simulation& preview, World& game, const WorldDef& def) {
    preview.step();
    game.step();
    const std::vector<ObjectState>& start = preview.stage().start.objects;
    const auto gameId = [&](ObjectId id) {
        return def.objects[static_cast<std::size_t>(preview.stage().start.find(id) - start.data())].id;
    };
    std::vector<Event> events = preview.events();
    for (Event& event : events) {
        event.object = gameId(event.object);
        event.other = gameId(event.other);
    }
    const Frame& frame = preview.frame();
    return events == game.events() && frame.level == game.level() &&
           std::ranges::all_of(start, [&](const ObjectState& object) {
               const ObjectState* shown = frame.find(object.id);
               const ObjectId id = gameId(object.id);
               const Net* net = game.findNet(id);
               const std::optional<HoleState> hole = game.holeOf(id);
               return shown == nullptr
                          ? !game.kindOf(id)
                          : game.motionOf(id) == shown->motion() &&
                                (net == nullptr ? shown->knots.empty() : net->knots() == shown->knots) &&
                                (!hole || (hole->radius == shown->holeRadius && hole->open == shown->holeOpen));
           });
}

} // namespace

class WorldDefTest : public QObject {
    Q_OBJECT

private slots:
    void anExportPlaysExactlyAsThePreviewDoes() {
        std::vector<Scene> scenes;
        for (const QString& name : exampleNames()) {
            scenes.push_back(must(loadExample(name)));
        }
        Scene& edited = scenes.emplace_back(must(loadScene(scenePath("hoop-and-hole"))));
        edited.remove(must(edited.idOf("Bystander"))); // Its ids now have a gap.
        must(edited.assign("Ground.carveMode=cells"));
        addObject(edited, "prop", "Cone \"ü\"", {1, 2, 1}, {{"tier", "cone"}, {"rotation", Vec3(30, 20, 10)}});
        must(edited.assign("world.timeLimit=3"));
        addObject(edited, "ball", "Late", {0, 5, 0}, {{"launchDelay", 1.0}});
        std::size_t events = 0;
        for (const Scene& scene : scenes) {
            const auto def = readWorldDef(exported(scene, &scene == &edited ? "gltf" : "glb"));
            QVERIFY2(def, def ? "" : def.error().message.c_str());
            Simulation preview(buildStage(scene));
            QVERIFY(std::ranges::equal(def->objects, preview.stage().start.objects, {}, &ObjectDef::name,
                                       &ObjectState::name));
            World game(*def);
            while (game.time() < 4) {
                QVERIFY2(stepAndCompare(preview, game, *def), qPrintable(QString::number(game.time())));
                events += game.events().size();
            }
        }
        QVERIFY(events > 20);
    }

    void everyProfileHoldsTheChosenObjectsOnly() {
        for (const char* profile : {"generic", "godot", "unreal", "unity"}) {
            Scene scene = must(loadExample("default"));
            must(scene.setExportSetting("profile", profile));
            must(scene.setExportSetting("only", Names{"Ball", "Hoop"}));
            const WorldDef def = readWorldDef(exported(scene, "glb")).value();
            QCOMPARE(def.objects.size(), 2U);
            QVERIFY(def.objects[0].body->goal && def.objects[1].body->ball);
        }
    }

    void everyValueThatTheEditorAllowsIsAllowedInADefinition() {
        for (const ObjectType* type : catalogue()) {
            for (const ParamSpec& spec : type->specs) {
                for (const double end : {spec.range.min, spec.range.max}) {
                    if (spec.kind() <= ParamKind::Integer && !type->hasMembers) {
                        Scene scene;
                        addObject(scene, type->key, "Object", Vec3(0), {{spec.key, end}});
                        QCOMPARE(errorOfGltf("{\"extras\":" + worldDefExtras(worldDefOf(buildStage(scene))) + '}'),
                                 "no error");
                    }
                }
            }
        }
    }

    void aDamagedDefinitionIsRefusedByTheNameOfItsFault() {
        const Json whole =
            Json::parse(worldDefExtras(worldDefOf(buildStage(must(loadScene(scenePath("hoop-and-hole")))))));
        const auto bodyWith = [&](const char* component) {
            const Json& bodies = whole["hoophole"]["world"]["bodies"];
            return fmt::format(
                "/bodies/{}/{}",
                std::ranges::find_if(bodies, [&](const Json& body) { return body.contains(component); }) -
                    bodies.begin(),
                component);
        };
        for (const auto& [place, value, expected] : std::vector<std::tuple<std::string, Json, const char*>>{
                 {"/version", 3, "of version 3, and this build reads up to version 2"},
                 {"/version", "1", "world.version must be a whole number"},
                 {"/settings/stepRate", 0, "world.settings: stepRate is 0, and must be from 1"},
                 {"/settings/gravity", nullptr, "world.settings.gravity is missing"},
                 {"/settings/wind", 3, "unknown key \"wind\""},
                 {"/objects/0/body", 99, "world.objects[0]: there is no body 99"},
                 {"/objects/0/rotation", {0, 0, 0, 0}, "must be a unit quaternion"},
                 {"/objects/1/position", {1, 2}, "world.objects[1].position must be 3 numbers"},
                 {"/objects/1/name", whole["hoophole"]["world"]["objects"][0]["name"], "has this name too"},
                 {bodyWith("net") + "/cords/0", {0, 5000}, "net.cords must each join two knots that exist"},
                 {bodyWith("net") + "/pinned", {true}, "one entry for each knot"},
                 {bodyWith("ball") + "/mass", -1, "ball.mass is -1"},
                 {bodyWith("prop") + "/shape/type", "blob", "must be torus, box, hull or compound"},
                 {bodyWith("hole") + "/control", 1, "must be still, path, player or bot"}}) {
            Json damaged = whole;
            damaged[Json::json_pointer("/hoophole/world" + place)] = value;
            CHECK_MENTIONS(errorOfGltf(Json{{"extras", damaged}}.dump()), expected);
        }
        const std::string bytes = exported(must(loadExample("default")), "glb");
        CHECK_MENTIONS(errorOfGltf(bytes.substr(0, 1000)), "is cut off");
        CHECK_MENTIONS(errorOfGltf("PNG"), "is not a glTF file");
        CHECK_MENTIONS(errorOfGltf(R"({"asset": {"version": "2.0"}})"), "has no world definition");
    }

private:
    std::string exported(Scene scene, const QString& suffix) {
        must(scene.setExportSetting("clips", false));
        must(exportTo(scene, m_folder.filePath("out." + suffix)));
        return bytesOf(m_folder.filePath("out." + suffix));
    }

    QTemporaryDir m_folder;
};

} // namespace hoophole::test

QTEST_GUILESS_MAIN(hoophole::test::WorldDefTest)
#include "world_def_test.moc"
