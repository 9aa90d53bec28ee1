#include "files/models/reader/assimp_files.h"

#include "files/models/own_mark.h"

#include <QTextStream>
#include <assimp/MemoryIOWrapper.h>

namespace hoophole {
namespace {

/// Assimp drops a vertex with a number such as `.5`, and the first line after a byte order mark.
QByteArray tidiedObj(const QByteArray& text) {
    QByteArray tidy;
    tidy.reserve(text.size());
    bool inVertex = false;
    char last = '\n';
    for (const char letter : QByteArrayView(text).sliced(text.startsWith("\xEF\xBB\xBF") ? 3 : 0)) {
        inVertex = last == '\n' || last == '\r' ? letter == 'v' : inVertex;
        if (inVertex && letter == '.' && (last == ' ' || last == '\t')) {
            tidy += '0';
        }
        tidy += last = letter;
    }
    return tidy;
}

/// Assimp takes the white space round an element's text as part of its number, name or path.
QByteArray tidiedDae(const QByteArray& text) {
    const auto isSpace = [](char letter) { return std::string_view(" \t\r\n").find(letter) != std::string_view::npos; };
    QByteArray tidy;
    tidy.reserve(text.size());
    for (const char letter : text) {
        while (letter == '<' && !tidy.isEmpty() && isSpace(tidy.back())) {
            tidy.chop(1);
        }
        if (!isSpace(letter) || !tidy.endsWith('>')) {
            tidy += letter;
        }
    }
    return tidy;
}

Assimp::IOStream* streamOf(const QByteArray& bytes) {
    return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.constData()),
                                      static_cast<std::size_t>(bytes.size()));
}

/// Assimp's own stream cannot open a long path on Windows.
class FileStream final : public Assimp::IOStream {
public:
    explicit FileStream(const QString& path) : m_file(path) {}

    bool open() { return m_file.open(QIODevice::ReadOnly); }

    std::size_t Read(void* items, std::size_t size, std::size_t count) override {
        const std::size_t wanted = size * count;
        const qint64 bytes = m_file.read(static_cast<char*>(items), static_cast<qint64>(wanted));
        return bytes > 0 ? static_cast<std::size_t>(bytes) / size : 0;
    }

    aiReturn Seek(std::size_t offset, aiOrigin origin) override {
        const qint64 start = origin == aiOrigin_SET ? 0 : origin == aiOrigin_CUR ? m_file.pos() : m_file.size();
        return m_file.seek(start + static_cast<qint64>(offset)) ? aiReturn_SUCCESS : aiReturn_FAILURE;
    }

    [[nodiscard]] std::size_t Tell() const override { return static_cast<std::size_t>(m_file.pos()); }
    [[nodiscard]] std::size_t FileSize() const override { return static_cast<std::size_t>(m_file.size()); }
    std::size_t Write(const void* /*items*/, std::size_t /*size*/, std::size_t /*count*/) override { return 0; }
    void Flush() override {}

private:
    QFile m_file;
};

} // namespace

bool AssimpFiles::Exists(const char* path) const {
    return QFileInfo(QString::fromUtf8(path)).isFile(); // Opening a pipe would wait for ever.
}

Assimp::IOStream* AssimpFiles::Open(const char* path, const char* /*mode*/) {
    const QString name = QString::fromUtf8(path);
    if (name.endsWith(".mtl", Qt::CaseInsensitive)) {
        return openLibrary(name);
    }
    m_assembly.noteFile(name);
    if (!Exists(path)) {
        return nullptr;
    }
    const bool isObj = name.endsWith(".obj", Qt::CaseInsensitive);
    if (QFile file(name); (isObj || name.endsWith(".dae", Qt::CaseInsensitive)) && file.open(QIODevice::ReadOnly)) {
        const auto [text, isNew] = m_texts.try_emplace(name);
        if (isNew) {
            text->second = (isObj ? tidiedObj : tidiedDae)(file.readAll());
        }
        return streamOf(text->second);
    }
    auto stream = std::make_unique<FileStream>(name);
    return stream->open() ? stream.release() : nullptr;
}

void AssimpFiles::Close(Assimp::IOStream* stream) {
    delete stream;
}

Assimp::IOStream* AssimpFiles::openLibrary(const QString& path) {
    if (m_firstLibrary.isEmpty()) { // Assimp tries several names for one library.
        m_firstLibrary = QFileInfo(path).fileName();
    }
    QFile file(m_assembly.find(path));
    if (file.fileName().isEmpty() || !file.open(QIODevice::ReadOnly)) {
        return nullptr;
    }
    m_hasMaterials = true;
    const QByteArray& text = m_texts.try_emplace(file.fileName(), file.readAll()).first->second;
    const Library library{QFileInfo(file).path(), text.startsWith(QByteArray("# ") + ownModelMark)};
    QTextStream lines(text);
    for (QString line; lines.readLineInto(&line);) {
        if (const QString words = line.simplified(); words.startsWith("newmtl ")) {
            m_libraries.insert(words.section(' ', 1), library);
        }
    }
    return streamOf(text);
}

} // namespace hoophole
