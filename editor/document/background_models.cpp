#include "editor/document/background_models.h"

namespace hoophole {

Result<std::shared_ptr<const ImportedModel>> BackgroundModels::model(const std::string& path) {
    if (std::optional<ModelFiles::Answer> answer = m_files.known(path)) {
        return *answer;
    }
    if (m_reading.insert(path).second) {
        m_jobs.start([this, path](const std::stop_token& stop) {
            m_files.read(path, stop);
            return [this, path] {
                m_reading.erase(path);
                m_onRead();
            };
        });
    }
    return fail("is being read");
}

} // namespace hoophole
