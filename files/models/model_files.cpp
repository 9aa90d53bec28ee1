#include "files/models/model_files.h"

#include "files/file_io.h"
#include "files/models/model_message.h"
#include "platform/file_system.h"
#include "platform/process.h"
#include "platform/system.h"

#include <QDir>
#include <QProcess>
#include <QScopeGuard>

HOOPHOLE_TEXT_CONTEXT(ModelFiles)

namespace hoophole {
namespace {

constexpr int largestModelMegabytes = 500;
constexpr int pollMilliseconds = 20;

QString readerPath() {
    return QDir(programFolder()).filePath(QString::fromStdString(helperPath("hoophole-read-model")));
}

/// The version of a file that could not be read, for as long as another program holds it.
const std::pair<QDateTime, qint64> whileHeld(QDateTime(), -1);

std::pair<QDateTime, qint64> versionOf(const std::string& path) {
    const QFileInfo file(QString::fromStdString(path));
    return {file.lastModified(), file.size()};
}

Result<> checkFile(const QFileInfo& file, FileKind kind) {
    if (!suffixesOf(kind).contains(file.suffix(), Qt::CaseInsensitive)) {
        const std::string suffixes = suffixesOf(kind).join(", .").toStdString();
        return kind == FileKind::Model ? fail("is not a model: its name must end in .{0}", suffixes)
                                       : fail("is not a picture: its name must end in .{0}", suffixes);
    }
    if (!file.isFile()) {
        if (file.exists()) {
            return fail("is a folder or device, not a file");
        }
        return checkPathIsUtf8(file.filePath()) ? fail("does not exist")
                                                : fail("has a name in its path that is not valid UTF-8; rename it");
    }
    if (file.size() > largestModelMegabytes * qint64{1000000}) {
        return fail("is larger than the limit of {0} MB", largestModelMegabytes);
    }
    return file.size() == 0 ? fail("is empty") : Result<>();
}

ModelFiles::Answer runReader(const QFileInfo& file, FileKind kind, const std::stop_token& stop, std::string& heldFile) {
    QProcess reader;
    reader.setStandardErrorFile(QProcess::nullDevice());
    reader.start(readerPath(), {kind == FileKind::Model ? "model" : "picture", file.absoluteFilePath()},
                 QIODevice::ReadOnly);
    if (!reader.waitForStarted()) {
        return fail("cannot be read, because {0} does not start", QDir::cleanPath(readerPath()).toStdString());
    }
    while (!reader.waitForFinished(pollMilliseconds) && reader.state() != QProcess::NotRunning) {
        if (stop.stop_requested()) {
            reader.kill();
            reader.waitForFinished();
            return fail("cancelled");
        }
    }
    const QByteArray output = reader.readAllStandardOutput();
    const bool ended = reader.exitStatus() == QProcess::NormalExit;
    if (ended && reader.exitCode() == readerRefused) {
        const std::string cause = QString::fromUtf8(output.left(300)).simplified().toStdString();
        return kind == FileKind::Model ? fail("cannot be read as a model: {0}", cause)
                                       : fail("cannot be read as a picture: {0}", cause);
    }
    if (ended && reader.exitCode() == readerOutOfTime) {
        return fail("was not read within the limit of {0} s of processor time", output.toInt());
    }
    if (ended && reader.exitCode() == readerOutOfMemory) {
        return fail("was not read within the limit of {0} GB of memory", readerGigabytes);
    }
    if (ended && reader.exitCode() == readerFoundHeldFile) {
        heldFile = output.toStdString();
        return fail("cannot be read, because {0} is open in another program; close it there, and try again",
                    QFileInfo(QString::fromUtf8(output)).fileName().toStdString());
    }
    if (std::optional<ImportedModel> model = ended && reader.exitCode() == 0 ? unpackModel(output) : std::nullopt) {
        return std::make_shared<const ImportedModel>(std::move(*model));
    }
    return fail("cannot be read: the reader crashed or was stopped, so it may be damaged");
}

} // namespace

QStringList suffixesOf(FileKind kind) {
    return kind == FileKind::Model ? QStringList{"obj", "fbx", "glb", "gltf", "stl", "ply", "dae"}
                                   : QStringList{"png", "jpg", "jpeg", "bmp", "gif", "webp", "svg"};
}

ModelFiles::Answer ModelFiles::read(const std::string& path, FileKind kind, const std::stop_token& stop) {
    const Key key(path, kind);
    if (std::unique_lock lock(m_mutex); !m_readEnded.wait(lock, stop, [&] { return m_reading.insert(key).second; })) {
        return fail("cancelled");
    }
    const auto leave = qScopeGuard([&] {
        const std::scoped_lock lock(m_mutex);
        m_reading.erase(key);
        m_readEnded.notify_all();
    });
    if (std::optional<Answer> answer = known(path, kind)) {
        return *answer;
    }
    Entry entry{.versions = {{path, versionOf(path)}}};
    const QFileInfo file(QString::fromStdString(path));
    std::string heldFile;
    entry.answer = checkFile(file, kind).and_then([&] { return runReader(file, kind, stop, heldFile); });
    if (!heldFile.empty()) {
        entry.versions[heldFile] = whileHeld;
    }
    if (stop.stop_requested()) {
        return fail("cancelled");
    }
    for (const std::string& other : entry.answer ? (*entry.answer)->files : std::vector<std::string>()) {
        entry.versions.emplace(other, versionOf(other));
    }
    const std::scoped_lock lock(m_mutex);
    m_entries.insert_or_assign(key, entry);
    return entry.answer;
}

std::optional<ModelFiles::Answer> ModelFiles::known(const std::string& path, FileKind kind) const {
    const std::scoped_lock lock(m_mutex);
    const auto found = m_entries.find({path, kind});
    const auto isCurrent = [](const auto& file) {
        return file.second == whileHeld ? isHeldOpen(file.first, FileUse::Reading)
                                        : versionOf(file.first) == file.second;
    };
    return found != m_entries.end() && std::ranges::all_of(found->second.versions, isCurrent)
               ? std::optional(found->second.answer)
               : std::nullopt;
}

void ModelFiles::forgetFailures() {
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_entries, [](const auto& entry) { return !entry.second.answer; });
}

} // namespace hoophole
