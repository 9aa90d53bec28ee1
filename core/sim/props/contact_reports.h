#pragma once

#include "core/sim/event.h"
#include "core/sim/props/contact_list.h"
#include "core/sim/props/prop.h"

#include <map>

namespace hoophole {

/// What a host learns from the props' contacts in one step of the world.
struct ContactReports {
    /// Their time is not set. `other` is `worldId` for the ground and for holes, and only a prop's role is set.
    std::vector<Event> impacts;
    std::map<ObjectId, Impulse> impulsesOnGuests;
};

/// Reads the reports from contacts that have just been solved.
class ContactReporter {
public:
    /// `before` and `after` are the bodies' states round the solve. The props are the first of them, and have not
    /// moved.
    void report(std::span<Prop* const> props, std::span<const BodyVelocity> before, std::span<const SolverBody> after,
                const ContactList& contacts, ContactReports& reports);

private:
    struct Hit {
        float speedChange = 0;
        const Manifold* manifold = nullptr;
        const ManifoldPoint* point = nullptr; ///< The one that bore the most.
        glm::vec3 impulse{0};                 ///< On the manifold's first body.
    };

    void findHits(std::span<const BodyVelocity> before, std::span<const SolverBody> after, const ContactList& contacts);
    void addImpacts(std::span<Prop* const> props, ContactReports& reports) const;

    std::vector<std::uint8_t> m_isJolted; // For each prop.
    std::map<std::uint32_t, Hit> m_hits;  // The hardest on each prop.
};

} // namespace hoophole
