#pragma once

#include "core/scene/assets.h"

#include <QDateTime>
#include <QStringList>

#include <map>
#include <mutex>
#include <stop_token>

namespace hoophole {

/// The suffixes of the model files that a prop can wear.
QStringList modelSuffixes();

/// Reads users' models from disk, and keeps each until its file changes. Assimp aborts or hangs on some damaged files,
/// so each is read by a process of its own, with a limit on time and memory. Any thread may use it.
class ModelFiles final : public Assets {
public:
    using Answer = Result<std::shared_ptr<const ImportedModel>>;

    /// It waits for the reader.
    Answer model(const std::string& path) override { return read(path, {}); }
    /// A read that is stopped fails, and is not kept.
    Answer read(const std::string& path, const std::stop_token& stop);
    /// Empty unless the file, as it now is, has been read.
    [[nodiscard]] std::optional<Answer> known(const std::string& path) const;

private:
    using Version = std::pair<QDateTime, qint64>;

    mutable std::mutex m_mutex;
    std::map<std::string, std::pair<Version, Answer>> m_answers;
};

/// The files for one job, whose reads end when it is cancelled.
class StoppableModels final : public Assets {
public:
    StoppableModels(ModelFiles& files, std::stop_token stop) : m_files(files), m_stop(std::move(stop)) {}

    ModelFiles::Answer model(const std::string& path) override { return m_files.read(path, m_stop); }

private:
    ModelFiles& m_files;
    std::stop_token m_stop;
};

} // namespace hoophole
