#pragma once

#include "core/prefab/assets.h"

#include <QDateTime>
#include <QStringList>

#include <condition_variable>
#include <map>
#include <mutex>
#include <set>
#include <stop_token>

namespace hoophole {

/// The suffixes that a file of this kind may have.
QStringList suffixesOf(FileKind kind);

/// Reads users' models and pictures from disk, and keeps each until one of its files changes. Assimp aborts or hangs on
/// some damaged files, so each is read by a process of its own, with limits on processor time and memory. Any thread
/// may use it.
class ModelFiles final : public Assets {
public:
    /// It waits for the reader.
    Answer load(const std::string& path, FileKind kind) override { return read(path, kind, {}); }
    /// A read that is stopped fails, and is not kept. Threads that ask for one file share one reader.
    Answer read(const std::string& path, FileKind kind, const std::stop_token& stop);
    /// Empty unless the file, as it now is, has been read.
    [[nodiscard]] std::optional<Answer> known(const std::string& path, FileKind kind) const;
    /// So that each file that failed is tried again, even if it has not changed.
    void forgetFailures();

private:
    using Key = std::pair<std::string, FileKind>;
    using Version = std::pair<QDateTime, qint64>;

    struct Entry {
        Answer answer;
        std::map<std::string, Version> versions; ///< Of every file that it was read from.
    };

    mutable std::mutex m_mutex;
    std::condition_variable_any m_readEnded;
    std::set<Key> m_reading;
    std::map<Key, Entry> m_entries;
};

/// The files for one job, whose reads end when it is cancelled.
class StoppableModels final : public Assets {
public:
    StoppableModels(ModelFiles& files, std::stop_token stop) : m_files(files), m_stop(std::move(stop)) {}

    Answer load(const std::string& path, FileKind kind) override { return m_files.read(path, kind, m_stop); }

private:
    ModelFiles& m_files;
    std::stop_token m_stop;
};

} // namespace hoophole
