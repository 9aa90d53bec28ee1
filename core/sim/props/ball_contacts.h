#pragma once

#include "core/sim/ball/pinched_balls.h"
#include "core/sim/math/counting_sort.h"
#include "core/sim/props/prop.h"

#include <functional>

namespace hoophole {

class Archive;

/// Puts pinched balls into the props' step, after the props.
class BallContacts {
public:
    /// It gives null for any id but that of a prop that is awake.
    using AwakeProp = std::function<const Prop*(ObjectId)>;

    /// Appends a body for each ball, and a contact for each support. The props' own contacts have been found.
    void add(const PinchedBalls& pinched, const AwakeProp& awakeProp, std::vector<SolverBody>& bodies,
             ContactList& contacts);
    /// After the solver has run.
    void finish(PinchedBalls& pinched, std::span<const SolverBody> bodies, const ContactList& contacts);

    void transfer(Archive& archive);

private:
    struct Load {
        std::pair<ObjectId, ObjectId> between; ///< The ball, and what supported it.
        glm::vec3 normal;
        glm::vec3 force;
    };

    void indexLoads();
    [[nodiscard]] std::size_t bucketOf(const std::pair<ObjectId, ObjectId>& between) const;

    std::vector<Load> m_lastLoads;
    Groups m_buckets; // Of those.
};

} // namespace hoophole
