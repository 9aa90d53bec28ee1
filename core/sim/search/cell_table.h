#pragma once

#include "core/sim/search/plan_cells.h"

#include <bit>
#include <memory>
#include <utility>

namespace hoophole {

/// A value for each of some cells. It probes one flat array, where `std::unordered_map` would wait for memory at each
/// of three nodes. A value that `isEmpty` is freed when the table next runs out of room.
template <class Value>
class CellTable {
public:
    /// Null if there is none.
    [[nodiscard]] const Value* find(const PlanCell& cell) const { return m_slots[placeOf(cell)].value.get(); }
    /// Makes it if there is none.
    Value& operator[](const PlanCell& cell) {
        if (find(cell) == nullptr) {
            if (2 * m_size >= m_slots.size()) {
                rebuild();
            }
            m_slots[placeOf(cell)] = {cell, std::make_unique<Value>()};
            ++m_size;
        }
        return *m_slots[placeOf(cell)].value;
    }
    [[nodiscard]] std::size_t size() const { return m_size; }

    template <class Visit>
    void forEachCell(Visit visit) const {
        for (const Slot& slot : m_slots) {
            if (slot.value) {
                visit(slot.cell);
            }
        }
    }

private:
    static constexpr std::size_t fewestSlots = 64;

    struct Slot {
        PlanCell cell{0};
        std::unique_ptr<Value> value;
    };

    /// The cell's slot, or else the free one that it would take.
    [[nodiscard]] std::size_t placeOf(const PlanCell& cell) const {
        const auto mask = static_cast<std::uint32_t>(m_slots.size() - 1);
        std::uint32_t place = cellHashOf(cell) >> std::countl_zero(mask);
        while (m_slots[place].value && m_slots[place].cell != cell) {
            place = (place + 1) & mask;
        }
        return place;
    }

    void rebuild() {
        std::erase_if(m_slots, [](const Slot& slot) { return !slot.value || slot.value->isEmpty(); });
        m_size = m_slots.size();
        std::vector<Slot> kept = std::exchange(m_slots, std::vector<Slot>(std::bit_ceil(3 * m_size + fewestSlots)));
        for (Slot& slot : kept) {
            m_slots[placeOf(slot.cell)] = std::move(slot);
        }
    }

    std::vector<Slot> m_slots = std::vector<Slot>(fewestSlots);
    std::size_t m_size = 0;
};

} // namespace hoophole
