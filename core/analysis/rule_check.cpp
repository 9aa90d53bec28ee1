#include "core/analysis/rule_check.h"

#include "core/generators/ground/ground.h"
#include "core/mesh/rounding.h"
#include "core/sim/ball/ball_mover.h"
#include "core/sim/math/required.h"
#include "core/stage/ground_finder.h"

#include <algorithm>

HOOPHOLE_TEXT_CONTEXT(Rules)

namespace hoophole {
namespace {

constexpr double grain = 1e-6;

using enum Marking::Kind;

/// How high the ball's underside comes after one bounce, in the usual gravity and air.
double reboundOf(const BallDef& body, const Surface& surface, double drop) {
    const WorldSettings world;
    const Shape slab = BoxShape{Vec3(2)};
    const Pose under{-up};
    Obstacle ground{.geometry = &slab, .surface = surface, .bounds = boundsOf(slab).placed(under), .pose = under};
    Ball ball{.body = body, .pose = {up * (drop + body.radius)}};
    BallMover mover;
    mover.beginStep(world.gravityAndAir());
    mover.watch(ground);
    bool landed = false;
    for (int slice = 0; slice * longestSlice < 60 && (!landed || ball.velocity.y > 0); ++slice) {
        mover.advance(ball, 0, longestSlice);
        landed = landed || !mover.touches().empty();
    }
    return landed ? std::max(ball.pose.position.y - body.radius, 0.0) : 0;
}

constexpr double clear = 0.06; ///< How far a dimension is drawn from what it measures.

class Inspection {
public:
    Inspection(const Frame& start, const Rulebook& book) : m_book(book), m_grounds(start) {}

    void inspect(const ObjectState& object) {
        m_object = &object;
        const Part* rim = object.model().find(Role::Rim);
        const Part* board = object.model().find(Role::Backboard);
        if (rim != nullptr && board != nullptr) {
            inspectRing(rim->mesh, board->mesh.bounds());
            inspectOutline(board->mesh);
            inspectBoard(rim->mesh, board->mesh.bounds());
            inspectPlace(board->mesh.bounds());
        }
        if (const std::optional<NetDef>& net = object.body().net) {
            inspectNet(*net);
        }
        if (const std::optional<BallDef>& ball = object.body().ball) {
            inspectBall(*ball);
        }
        if (object.prefab->find(Lane) != nullptr) {
            inspectCourt();
        }
    }

    std::vector<RuleCheck> checks;

private:
    /// `key` moves by `gain` for each unit that the measure is to rise.
    RuleCheck& add(std::string_view rule, const Message& label, double measured, const Allowed& allowed,
                   const char* key, double gain = 1) {
        // Where the ideal is the most that is allowed, a fix must not creep up on it from outside.
        const double hair =
            allowed.ideal == allowed.max && measured > allowed.max && measured < allowed.max + 0.001 ? 0.0002 : 0;
        return checks.emplace_back(RuleCheck{
            .object = m_object->id,
            .rule = rule,
            .label = label,
            .measured = rounded(measured, grain) + 0.0,
            .allowed = {rounded(allowed.min, grain), rounded(allowed.max, grain), rounded(allowed.ideal, grain)},
            .remedy = {key, (allowed.ideal - hair - measured) * gain}});
    }

    /// The distance along one axis of the object's frame, drawn from `from`.
    RuleCheck& addSpan(std::string_view rule, const Message& label, const Vec3& from, int axis, double to,
                       const Allowed& allowed, const char* key, double gain = 1) {
        RuleCheck& check = add(rule, label, to - from[axis], allowed, key, gain);
        Vec3 end = from;
        end[axis] = to;
        check.from = m_object->pose.toWorld(from);
        check.to = m_object->pose.toWorld(end);
        return check;
    }

    [[nodiscard]] const ObjectState* groundBelow() const { return m_grounds.below(m_object->pose.position); }

    /// One that the object is known to have.
    [[nodiscard]] const Bounds& marking(Marking::Kind kind) const {
        const Bounds* area = m_object->prefab->find(kind);
        require(area != nullptr);
        return *area;
    }

    void inspectRing(const Mesh& rim, const Bounds& board) {
        const HoopRules& book = m_book.hoop;
        Range radius{infinity, 0};
        Vec3 top(-infinity);
        for (const Mesh::Vertex& vertex : rim.vertices) {
            const double fromAxis = glm::length(plan(vertex.position));
            radius = {std::min(radius.min, fromAxis), std::max(radius.max, fromAxis)};
            const Vec3 world = m_object->pose.toWorld(vertex.position);
            top = world.y > top.y ? world : top;
        }
        addSpan("ringBar", say("Ring bar"), {0, 0, radius.min}, 2, radius.max, book.bar, "rimTubeRadius", 0.5);
        addSpan("ringOpening", say("Ring opening"), {-radius.min, 0, 0}, 0, radius.min, book.opening, "rimRadius", 0.5);
        addSpan("ringGap", say("Ring to board"), {0, 0.02, board.max.z}, 2, -radius.min, book.gap, "backboardOffset");

        const ObjectState* ground = groundBelow();
        const Vec3 foot = atHeight(plan(top), ground != nullptr ? ground->pose.position.y : 0);
        RuleCheck& height = add("ringHeight", say("Ring height"), top.y - foot.y, book.ringHeight, "position");
        height.remedy.change = up * std::get<double>(height.remedy.change);
        height.from = foot;
        height.to = top;
    }

    void inspectOutline(const Mesh& mesh) {
        const HoopRules& book = m_book.hoop;
        const Bounds board = mesh.bounds();
        double halfBase = 0;
        for (const Mesh::Vertex& vertex : mesh.vertices) {
            halfBase = std::max(halfBase, vertex.position.y < board.min.y + grain ? double{vertex.position.x} : 0);
        }
        const bool isFan = halfBase < 0.4 * board.max.x;
        const std::optional<Allowed> fanWidth = isFan ? book.fanWidth : std::nullopt;
        addSpan("boardWidth", say("Board width"), {board.min.x, board.max.y + clear, board.max.z}, 0, board.max.x,
                fanWidth.value_or(book.boardWidth), "backboardWidth");
        if (fanWidth) {
            return;
        }
        const Allowed tall = book.tallBoardHeight.value_or(book.boardHeight);
        addSpan("boardHeight", say("Board height"), {board.max.x + clear, board.min.y, board.max.z}, 1, board.max.y,
                2 * board.size().y > tall.ideal + book.boardHeight.ideal ? tall : book.boardHeight, "backboardHeight");
        if (isFan) {
            addSpan("boardBase", say("Lower edge"), {-halfBase, board.min.y - clear, board.max.z}, 0, halfBase,
                    about(board.size().x), "backboardShape")
                .remedy.change = std::string("rectangle");
        }
    }

    void inspectBoard(const Mesh& rim, const Bounds& board) {
        const HoopRules& book = m_book.hoop;
        const Bounds& square = marking(Square);
        const Bounds& border = marking(Border);
        const double z = board.max.z;
        addSpan("boardLines", say("Line width"), {border.min.x, border.centre().y, z}, 0, border.max.x, book.line,
                "lineWidth");
        if (const std::optional<Allowed>& level = book.squareLevel) {
            addSpan("squareLevel", say("Square above ring"), {square.min.x - clear, rim.bounds().max.y, z}, 1,
                    square.min.y + border.size().x, *level, "squareBottomOffset");
        }
        addSpan("squareWidth", say("Square width"), {square.min.x, square.max.y + clear, z}, 0, square.max.x,
                book.squareWidth, "squareWidthRatio", 1 / board.size().x);
        addSpan("squareHeight", say("Square height"), {square.max.x + clear, square.min.y, z}, 1, square.max.y,
                book.squareHeight, "squareHeightRatio", 1 / board.size().y);
    }

    /// Of a hoop over a court, from the nearer of its free-throw lines.
    void inspectPlace(const Bounds& backboard) {
        const ObjectState* court = groundBelow();
        const Bounds* lane = court != nullptr ? court->prefab->find(Lane) : nullptr;
        if (lane == nullptr) {
            return;
        }
        const Vec3 front(0, 0, backboard.max.z);
        const Vec3 board = court->pose.toLocal(m_object->pose.toWorld(front));
        const Bounds* farLane = court->prefab->find(FarLane);
        const bool atFarEnd = farLane != nullptr && farLane->distanceTo(board) < lane->distanceTo(board);
        const double line = atFarEnd ? farLane->min.z : lane->max.z;
        const double toward = atFarEnd ? -1 : 1;
        RuleCheck& check = add("freeThrowLine", say("Free-throw line"), (line - board.z) * toward,
                               about(m_book.court.freeThrow), "position");
        check.remedy.change = court->pose.orientation * Vec3(0, 0, -toward * std::get<double>(check.remedy.change));
        check.from = court->pose.toWorld({board.x, 0, board.z});
        check.to = court->pose.toWorld({board.x, 0, line});

        const Vec3 ring = court->pose.toLocal(m_object->pose.position);
        RuleCheck& centred = add("ringOffCentre", say("Ring off centre"), ring.x, about(0), "position");
        centred.remedy.change = court->pose.orientation * Vec3(-ring.x, 0, 0);
        centred.from = court->pose.toWorld({0, 0, ring.z});
        centred.to = court->pose.toWorld({ring.x, 0, ring.z});
    }

    void inspectNet(const NetDef& net) {
        const double lowest = std::ranges::min(net.knots, {}, [](const Vec3& knot) { return knot.y; }).y;
        addSpan("netLength", say("Net length"), {-glm::length(net.knots.front()), lowest, 0}, 1, 0, m_book.hoop.net,
                "netDepth");
        const auto loops = static_cast<double>(std::ranges::count(net.pinned, true));
        add("netLoops", say("Net loops"), loops, m_book.hoop.loops, "netColumns").unit = Unit::None;
    }

    void inspectBall(const BallDef& ball) {
        const double round = fullTurn * ball.radius;
        const BallClass size = std::ranges::min(
            m_book.balls, {}, [&](const BallClass& other) { return std::abs(other.circumference.ideal - round); });
        add("ballCircumference", say("Circumference"), round, size.circumference, "radius", 1 / fullTurn);
        if (const std::optional<Allowed>& mass = size.mass) {
            add("ballMass", say("Mass"), ball.mass, *mass, "mass").unit = Unit::Kilograms;
        }
        if (const std::optional<ReboundRule>& rule = size.rebound) {
            const ObjectState* ground = groundBelow();
            const Surface surface = ground != nullptr ? required(ground->body().ground).surface : usualGround();
            add("ballRebound", say("Rebound"),
                reboundOf(ball, surface, rule->drop) + (rule->toTheTop ? 2 * ball.radius : 0), rule->rebound,
                "restitution", 0.75 / rule->drop);
        }
    }

    void inspectCourt() {
        const CourtRules& book = m_book.court;
        const auto span = [&](std::string_view rule, const Message& label, const Vec3& from, int axis, double to,
                              double wanted, double most = 0) {
            addSpan(rule, label, from, axis, to, {about(wanted).min, about(std::max(wanted, most)).max, wanted},
                    "rulebook")
                .remedy.change = std::string(m_book.key.english);
        };
        const Bounds& half = marking(Half);
        const Bounds& endLine = marking(EndLine);
        const Bounds& lane = marking(Lane);
        const Bounds& arc = marking(ThreePoint);
        span("courtWidth", say("Court width"), {half.min.x, 0, half.max.z - 3}, 0, half.max.x, book.width);
        span("courtHalfLength", say("End line to centre"), {half.max.x + 0.5, 0, half.min.z}, 2, half.max.z,
             book.length / 2, book.longest / 2);
        span("courtLines", say("Line width"), {half.min.x / 2, 0, endLine.min.z}, 2, endLine.max.z, book.line);
        span("laneWidth", say("Lane width"), {lane.min.x, 0, lane.max.z - 1}, 0, lane.max.x, book.laneWidth);
        span("threePointLine", say("Three-point line"), Vec3(0), 2, arc.max.z, book.threePoint);
        span("threePointCorner", say("Three-point corner"), Vec3(0), 0, arc.max.x, book.corner);
    }

    const Rulebook& m_book;
    GroundFinder m_grounds;
    const ObjectState* m_object = nullptr;
};

} // namespace

std::vector<RuleCheck> checkRules(const Frame& start, const Rulebook& book) {
    Inspection inspection(start, book);
    for (const ObjectState& object : start.sceneObjects()) {
        inspection.inspect(object);
    }
    return std::move(inspection.checks);
}

} // namespace hoophole
