#include "runtime/c/body_cache.h"

namespace hoophole::capi {
namespace {

std::pair<std::uintptr_t, std::string> keyOf(const BodyCache::Body& source, std::string_view edit) {
    return {reinterpret_cast<std::uintptr_t>(source.get()), std::string(edit)};
}

} // namespace

BodyCache::Body BodyCache::find(const Body& source, std::string_view edit) const {
    const auto found = m_made.find(keyOf(source, edit));
    return found != m_made.end() && found->second.source.lock() == source ? found->second.result.lock() : nullptr;
}

BodyCache::Body BodyCache::add(const Body& source, std::string_view edit, BodyDef result) {
    if (m_made.size() >= m_sizeToPruneAt) {
        std::erase_if(m_made, [](const auto& made) { return made.second.result.expired(); });
        m_sizeToPruneAt = 2 * m_made.size() + 16;
    }
    Body body = std::make_shared<const BodyDef>(std::move(result));
    m_made[keyOf(source, edit)] = {source, body};
    return body;
}

} // namespace hoophole::capi
