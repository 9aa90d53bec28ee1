#pragma once

#include <cstddef>
#include <limits>
#include <vector>

namespace hoophole::godot {

/// An item's place in a Roster that it is not in.
constexpr std::size_t unlisted = std::numeric_limits<std::size_t>::max();

/// A list with no gaps, which items join and leave in constant time. Each keeps its index in its member `Place`.
template <class Item, std::size_t Item::* Place>
class Roster {
public:
    /// It does nothing if the item is listed.
    void add(Item& item) {
        if (item.*Place == unlisted) {
            item.*Place = m_items.size();
            m_items.push_back(&item);
        }
    }

    /// The last item takes its place. It does nothing if the item is not listed.
    void remove(Item& item) {
        if (const std::size_t place = item.*Place; place != unlisted) {
            m_items[place] = m_items.back();
            m_items[place]->*Place = place;
            m_items.pop_back();
            item.*Place = unlisted;
        }
    }

    [[nodiscard]] std::size_t size() const { return m_items.size(); }
    Item& operator[](std::size_t place) const { return *m_items[place]; }

private:
    std::vector<Item*> m_items;
};

} // namespace hoophole::godot
