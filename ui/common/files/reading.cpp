#include "ui/common/files/reading.h"

#include "core/common/limits.h"
#include "ui/common/files/paths.h"
#include "ui/common/wording/tr.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QStringEncoder>
#include <QTextStream>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <utility>

namespace triptych::ui {
namespace {

constexpr qint64 blockBytes = 1 << 16;
constexpr QIODevice::OpenMode readMode = QIODevice::ReadOnly | QIODevice::Unbuffered;

using OpenFile = std::unique_ptr<QFile>;

/// QFile would take only what has arrived so far, and would make a terminal wait for a second Ctrl-D.
class StandardInput : public QFile {
protected:
    qint64 readData(char* data, qint64 most) override {
        const std::size_t count =
            std::feof(stdin) != 0 ? 0 : std::fread(data, 1, static_cast<std::size_t>(most), stdin);
        if (std::ferror(stdin) != 0) {
            setErrorString(qt_error_string(errno));
            return -1;
        }
        return static_cast<qint64>(count);
    }
};

class FileStream : private std::streambuf, public std::istream {
public:
    FileStream(OpenFile file, std::stop_token stop)
        : std::istream(this), m_file(std::move(file)), m_text(m_file.get()), m_stop(std::move(stop)) {}

private:
    std::streambuf::int_type underflow() override {
        using Traits = std::streambuf::traits_type;
        m_block = m_encoder(m_stop.stop_requested() ? QString() : m_text.read(blockBytes));
        if (m_block.isEmpty()) {
            if (m_file->error() != QFile::NoError ||
                (m_file->fileName().isEmpty() && std::ferror(stdin) != 0)) {
                setstate(badbit);
            }
            return Traits::eof();
        }
        setg(m_block.data(), m_block.data(), m_block.data() + m_block.size());
        return Traits::to_int_type(m_block.front());
    }

    OpenFile m_file;
    QTextStream m_text;
    /// Remembers half a surrogate pair from one block to the next.
    QStringEncoder m_encoder{QStringEncoder::Utf8};
    std::stop_token m_stop;
    QByteArray m_block;
};

/// Standard input has no name.
QString whyReadingFailed(const QFile& file) {
    if (file.fileName().isEmpty()) {
        return Tr::tr("Standard input cannot be read (%1).").arg(file.errorString());
    }
    return Tr::tr("“%1” cannot be read (%2).")
        .arg(QDir::toNativeSeparators(file.fileName()), file.errorString());
}

QString whyTooLarge(const QFile& file) {
    const QString limit = QString::number(maxFileBytes >> 20U);
    if (file.fileName().isEmpty()) {
        return Tr::tr("Standard input goes on past %1 MB, the limit for a puzzle.").arg(limit);
    }
    return Tr::tr("“%1” is larger than %2 MB, the limit for a puzzle or a lesson.")
        .arg(QDir::toNativeSeparators(file.fileName()), limit);
}

FileResult<OpenFile> openFile(const QString& path) {
    const QFileInfo info(diskPath(path));
    const QString name = QDir::toNativeSeparators(path);
    if (!info.exists()) {
        return tl::unexpected(Tr::tr("There is no file “%1”.").arg(name));
    }
    if (info.isDir()) {
        return tl::unexpected(Tr::tr("“%1” is a folder, not a file.").arg(name));
    }
    auto file = std::make_unique<QFile>(info.filePath());
    if (!file->open(readMode)) {
        return tl::unexpected(info.isReadable()
                                  ? whyReadingFailed(*file)
                                  : Tr::tr("You do not have permission to read “%1”.").arg(name));
    }
    return file;
}

FileResult<OpenFile> openStandardInput() {
    OpenFile file = std::make_unique<StandardInput>();
    if (!file->open(stdin, readMode)) {
        return tl::unexpected(whyReadingFailed(*file));
    }
    return file;
}

/// Counts what arrives, since a pipe or a device has no size to ask for.
FileResult<std::string> readWithinLimit(const OpenFile& file) {
    QByteArray bytes;
    while (std::cmp_less_equal(bytes.size(), maxFileBytes)) {
        const qsizetype held = bytes.size();
        bytes.resize(held + blockBytes);
        const qint64 count = file->read(bytes.data() + held, blockBytes);
        if (count < 0) {
            return tl::unexpected(whyReadingFailed(*file));
        }
        bytes.resize(held + count);
        if (count == 0) {
            return decodeText(bytes);
        }
    }
    return tl::unexpected(whyTooLarge(*file));
}

FileResult<std::unique_ptr<std::istream>> streamOver(FileResult<OpenFile> file, std::stop_token stop) {
    if (!file) {
        return tl::unexpected(file.error());
    }
    return std::make_unique<FileStream>(std::move(*file), std::move(stop));
}

} // namespace

std::string decodeText(const QByteArray& bytes) {
    QString text = QTextStream(bytes).readAll();
    if (text.contains(QChar::ReplacementCharacter) && !bytes.contains('\0')) {
        // Word turns a grid's dots into ellipses and its hyphens into dashes, and saves them in a Windows
        // code page.
        text = QString::fromUtf8(QByteArray(bytes).replace('\x85', "…").replace('\x96', "–"));
    }
    return text.toStdString();
}

FileResult<std::string> readFile(const QString& path) {
    return openFile(path).and_then(readWithinLimit);
}

FileResult<std::string> readStandardInput() {
    return openStandardInput().and_then(readWithinLimit);
}

FileResult<std::unique_ptr<std::istream>> streamFile(const QString& path, std::stop_token stop) {
    return streamOver(openFile(path), std::move(stop));
}

FileResult<std::unique_ptr<std::istream>> streamStandardInput() {
    return streamOver(openStandardInput(), {});
}

QByteArray startOfFile(const QString& path, qint64 most) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(std::min(most, file.size())) : QByteArray();
}

QByteArray endOfFile(const QString& path, qint64 most) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.seek(std::max<qint64>(0, file.size() - most))
               ? file.read(most)
               : QByteArray();
}

} // namespace triptych::ui
