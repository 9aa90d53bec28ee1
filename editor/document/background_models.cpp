#include "editor/document/background_models.h"

namespace hoophole {

Assets::Answer BackgroundModels::load(const std::string& path, FileKind kind) {
    if (std::optional<Answer> answer = m_files.known(path, kind)) {
        return *answer;
    }
    if (m_reading.emplace(path, kind).second) {
        m_jobs.start([this, path, kind](const std::stop_token& stop) {
            m_files.read(path, kind, stop);
            return [this, path, kind] {
                m_reading.erase({path, kind});
                m_onRead();
            };
        });
    }
    return fail("is being read");
}

} // namespace hoophole
