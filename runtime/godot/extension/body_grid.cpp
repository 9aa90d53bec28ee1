#include "body_grid.h"

#include <cmath>

namespace hoophole::godot {
namespace {

constexpr double squareSize = 2; // m
/// Stands for a square, for the bodies that reach further than one is wide.
constexpr std::uint64_t everywhere = 0;

/// It is never 0, and is in range for any number.
std::uint64_t rowOf(double coordinate) {
    constexpr double middle = 1 << 30;
    return static_cast<std::uint64_t>(std::fmin(std::fmax(coordinate / squareSize + middle, 1), 2 * middle));
}

std::uint64_t squareAt(std::uint64_t x, std::uint64_t z) {
    return x << 32 | z;
}

} // namespace

void BodyGrid::place(const BodyLink& body) {
    const Vector3& origin = body.shown().origin;
    const Square square = body.reach() > squareSize ? everywhere : squareAt(rowOf(origin.x), rowOf(origin.z));
    if (const auto known = m_squares.find(&body); known == m_squares.end() || known->second != square) {
        remove(body);
        m_squares[&body] = square;
        m_bodies[square].push_back(&body);
    }
}

void BodyGrid::remove(const BodyLink& body) {
    if (const auto known = m_squares.extract(&body)) {
        std::vector<const BodyLink*>& bodies = m_bodies[known.mapped()];
        std::erase(bodies, &body);
        if (bodies.empty()) {
            m_bodies.erase(known.mapped());
        }
    }
}

void BodyGrid::findNear(const Vec& point, double distance, std::vector<const BodyLink*>& found) const {
    const auto addSquare = [&](Square square) {
        if (const auto bodies = m_bodies.find(square); bodies != m_bodies.end()) {
            found.insert(found.end(), bodies->second.begin(), bodies->second.end());
        }
    };
    const double reach = distance + squareSize;
    const double rows = 2 * reach / squareSize;
    if (rows * rows > static_cast<double>(m_bodies.size())) {
        for (const auto& [square, bodies] : m_bodies) {
            addSquare(square);
        }
        return;
    }
    addSquare(everywhere);
    for (std::uint64_t x = rowOf(point.x - reach); x <= rowOf(point.x + reach); ++x) {
        for (std::uint64_t z = rowOf(point.z - reach); z <= rowOf(point.z + reach); ++z) {
            addSquare(squareAt(x, z));
        }
    }
}

} // namespace hoophole::godot
