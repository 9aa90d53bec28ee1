#include "files/file_io.h"

#include <QDir>
#include <QSaveFile>

#include <cerrno>
#include <filesystem>
#include <list>

HOOPHOLE_TEXT_CONTEXT(Files)

namespace hoophole {
namespace {

Failure about(const QString& path, const Failure& failure) {
    return inFile(failure.value(), path.toStdString());
}

/// Qt loses the system's reason for some failures, such as a full disk. So `errno` is cleared before each attempt.
Failure cannotWrite(const QSaveFile& file) {
    const std::string cause =
        errno == ENOSPC || errno == EDQUOT || errno == EFBIG || file.error() == QFileDevice::NoError
            ? std::generic_category().message(errno)
            : file.errorString().toStdString();
    return about(file.fileName(), fail("cannot be written: {0}", cause));
}

Result<> begin(QSaveFile& draft) {
    // QSaveFile would put a plain file in place of a device or pipe.
    if (const QFileInfo old(draft.fileName()); old.exists() && !old.isFile()) {
        return about(draft.fileName(), fail("cannot be written: a folder or device has that name"));
    }
    return checkPathIsUtf8(draft.fileName()).and_then([&] {
        errno = 0;
        return draft.open(QIODevice::WriteOnly) ? Result<>() : cannotWrite(draft);
    });
}

} // namespace

Result<> checkPathIsUtf8(const QString& path) {
    const QString whole = QFileInfo(path).absoluteFilePath();
    const qsizetype replaced = whole.lastIndexOf(QChar::ReplacementCharacter);
    const QString named = whole.left(whole.indexOf('/', replaced));
    if (replaced < 0 || QFileInfo::exists(named)) { // A name may really have that character.
        return {};
    }
    return about(path, fail("the name of {0} is not valid UTF-8; rename it", named.toStdString()));
}

Result<std::string> readFile(const QString& path, int mostMegabytes) {
    if (QFileInfo(path).isDir()) {
        return about(path, fail("is a folder, not a file"));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        const Result<> named = checkPathIsUtf8(path);
        return named ? about(path, fail("cannot be read: {0}", file.errorString().toStdString()))
                     : Failure(named.error());
    }
    const qint64 mostBytes = mostMegabytes * qint64{1000000};
    std::string bytes;
    qint64 size = file.size(); // A pipe has none to ask for.
    bytes.reserve(static_cast<std::size_t>(size <= mostBytes ? size : 0));
    for (QByteArray chunk; size <= mostBytes && !(chunk = file.read(1 << 16)).isEmpty();) {
        bytes.append(chunk.constData(), static_cast<std::size_t>(chunk.size()));
        size = std::max<qint64>(size, std::ssize(bytes));
    }
    if (size > mostBytes) {
        return about(path, fail("is larger than the limit of {0} MB", mostMegabytes));
    }
    if (file.error() != QFileDevice::NoError) {
        return about(path, fail("cannot be read: {0}", file.errorString().toStdString()));
    }
    return bytes;
}

Result<> checkWritable(const QString& path) {
    QSaveFile draft(path);
    return begin(draft);
}

Result<> writeFiles(std::span<const OutputFile> files) {
    std::list<QSaveFile> drafts;
    for (const OutputFile& file : files) {
        QSaveFile& draft = drafts.emplace_back(file.path);
        if (Result<> begun = begin(draft); !begun) {
            return begun;
        }
        errno = 0;
        const auto size = static_cast<qint64>(file.bytes.size());
        if (draft.write(file.bytes.data(), size) != size || !draft.flush()) {
            return cannotWrite(draft);
        }
    }
    for (QSaveFile& draft : drafts) {
        errno = 0;
        if (!draft.commit()) {
            return cannotWrite(draft);
        }
    }
    return {};
}

Result<std::unique_ptr<QLockFile>> lockNamesakes(const QString& path) {
    const QFileInfo file(path);
    auto lock = std::make_unique<QLockFile>(
        file.dir().filePath(QString(".hoophole-%1.lock").arg(qHash(file.completeBaseName(), 0), 0, 16)));
    errno = 0;
    if (!lock->lock()) {
        return about(path, fail("cannot be written: {0}", std::generic_category().message(errno)));
    }
    return lock;
}

QString fileNameFor(const std::string& text) {
    QString name;
    for (const QChar letter : QString::fromStdString(text)) {
        name +=
            QString(R"(/\:*?"<>|%)").contains(letter) ? '%' + QString::number(letter.unicode(), 16).toUpper() : letter;
    }
    return name;
}

bool isSameFile(const QString& first, const QString& second) {
    std::error_code missing;
    return std::filesystem::equivalent(QFileInfo(first).filesystemFilePath(), QFileInfo(second).filesystemFilePath(),
                                       missing);
}

} // namespace hoophole
