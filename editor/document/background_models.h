#pragma once

#include "editor/common/background_job.h"
#include "files/models/model_files.h"

#include <set>

namespace hoophole {

/// Models and pictures for the window's thread, which never waits for one. A file that has not been read fails for now,
/// and is read in the background.
class BackgroundModels final : public Assets {
public:
    /// `onRead` is called when asking again would give another answer.
    explicit BackgroundModels(std::function<void()> onRead) : m_onRead(std::move(onRead)) {}

    Answer load(const std::string& path, FileKind kind) override;
    /// Whether an answer that it has given no longer holds. If so, it forgets them all.
    bool noticeChanges();

    /// For work on other threads, which can wait.
    [[nodiscard]] ModelFiles& files() { return m_files; }

private:
    std::function<void()> m_onRead;
    ModelFiles m_files;
    std::set<std::pair<std::string, FileKind>> m_reading;
    std::map<std::pair<std::string, FileKind>, std::shared_ptr<const ImportedModel>> m_given; // Null for a failure.
    BackgroundJobs m_jobs; // Last, so that its threads end first.
};

} // namespace hoophole
