#include "core/mesh/primitives.h"
#include "core/prefab/assets.h"
#include "platform/headless_gl.h"
#include "tests/support/checks.h"
#include "viewport/render/gl_loader.h"
#include "viewport/render/renderer.h"
#include "viewport/render/targets.h"

#include <QImage>

namespace hoophole::test {
namespace {

constexpr int side = 160;

/// Gives one part for any path.
class OnePart final : public Assets {
public:
    explicit OnePart(Part part) : m_model(std::make_shared<const ImportedModel>(ImportedModel{{std::move(part)}})) {}
    Answer load(const std::string&, FileKind) override { return m_model; }

private:
    std::shared_ptr<const ImportedModel> m_model;
};

} // namespace

/// Mesa's softpipe does only what OpenGL promises, where llvmpipe forgives a missing wrap mode and the like.
class DriversTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        qputenv("LIBGL_ALWAYS_SOFTWARE", "1");
        qputenv("GALLIUM_DRIVER", "softpipe");
        QVERIFY(m_context.emplace().isCurrent());
        loadGl(HeadlessGl::findFunction);
        CHECK_MENTIONS(reinterpret_cast<const char*>(glGetString(GL_RENDERER)), "softpipe");
    }

    void noSeamCrossesARoughMetalBall() {
        for (const double roughness : {0.4, 0.6, 1.0}) {
            const QImage picture =
                pictureOf({"Ball", sphereMesh(1, 96, 48), {.roughness = roughness, .metallic = 1}}, {1.4, 0.6, 2});
            int steepest = 0;
            for (int y = side / 5; y < side * 4 / 5; ++y) {
                for (int x = side / 5; x < side * 4 / 5; ++x) {
                    const auto green = [&](int right, int down) { return qGreen(picture.pixel(x + right, y + down)); };
                    steepest =
                        std::max({steepest, std::abs(green(1, 0) - green(0, 0)), std::abs(green(0, 1) - green(0, 0))});
                }
            }
            CHECK_AT_MOST(steepest, 3);
        }
    }

    void aNormalMapShadesEachSideOfAMirroredSeamEvenly() {
        Part part{"Panel", {}, {.roughness = 1}};
        for (const double x : {-1, 0, 1}) {
            for (const double y : {-1, 1}) {
                part.mesh.addVertex({x, y, 0}, {0, 0, 1}, {std::abs(x), (1 - y) / 2});
            }
        }
        part.mesh.indices = {0, 2, 3, 0, 3, 1, 2, 4, 5, 2, 5, 3};
        part.material.normalMap.bitmap = bitmapOf(Image(1, 1, {0.85, 0.5, 0.85}));
        const QImage picture = pictureOf(part, {0, 0, 3}, 1);
        const auto green = [&](double x, double y) {
            return qGreen(picture.pixel(static_cast<int>(x * side), static_cast<int>(y * side)));
        };
        for (const double y : {0.3, 0.7}) {
            CHECK_NEAR(green(0.48, y), green(0.3, 0.5), 3);
            CHECK_NEAR(green(0.52, y), green(0.7, 0.5), 3);
        }
        CHECK_AT_LEAST(green(0.3, 0.5) - green(0.7, 0.5), 30); // The sun stands toward -X.
    }

    void theHighQualityDrawsWithAsFewSamplesAsTheDriverHas() {
        const Part ball{"Ball", sphereMesh(1, 24, 12), {.color = {0.8, 0.2, 0.1}}};
        const QColor low = pictureOf(ball, {0, 0, 4}, 1).pixelColor(side / 2, side / 2);
        const QColor high = pictureOf(ball, {0, 0, 4}, 1, Renderer::Quality::High).pixelColor(side / 2, side / 2);
        QCOMPARE(glGetError(), GLenum{GL_NO_ERROR});
        CHECK_AT_LEAST(low.red(), 2 * low.green());
        CHECK_NEAR(high.red(), low.red(), 5);
    }

private:
    static QImage pictureOf(Part part, const Vec3& eye, double sunStrength = 0,
                            Renderer::Quality quality = Renderer::Quality::Low) {
        Scene scene;
        addObject(scene, "prop", "Prop", Vec3(0), {{"model", FilePath{"model.glb"}}});
        OnePart assets(std::move(part));
        Lighting lighting;
        lighting.sunStrength = sunStrength;
        ColorTarget target(0);
        target.bind({side, side});
        must(Renderer::create(quality))
            ->draw(buildStage(scene, &assets).start, lighting, Camera::lookingFrom(eye, Vec3(0)), {},
                   {target.name(), {side, side}});
        QImage picture(side, side, QImage::Format_RGBA8888);
        glReadPixels(0, 0, side, side, GL_RGBA, GL_UNSIGNED_BYTE, picture.bits());
        return picture;
    }

    std::optional<HeadlessGl> m_context;
};

} // namespace hoophole::test

QTEST_APPLESS_MAIN(hoophole::test::DriversTest)
#include "drivers_test.moc"
