#include "ui/common/files/reading.h"

#include "core/common/limits.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <array>
#include <cerrno>
#include <cstdio>

namespace triptych::ui {
namespace {

struct Reading {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::Reading)
};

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
        : std::istream(this), m_file(std::move(file)), m_stop(std::move(stop)) {}

private:
    std::streambuf::int_type underflow() override {
        using Traits = std::streambuf::traits_type;
        const qint64 count = m_stop.stop_requested() ? 0 : m_file->read(m_block.data(), blockBytes);
        if (count <= 0) {
            return Traits::eof();
        }
        setg(m_block.data(), m_block.data(), m_block.data() + count);
        return Traits::to_int_type(m_block.front());
    }

    OpenFile m_file;
    std::stop_token m_stop;
    std::array<char, blockBytes> m_block{};
};

/// Standard input has no name.
QString whyReadingFailed(const QFile& file) {
    if (file.fileName().isEmpty()) {
        return Reading::tr("Standard input cannot be read (%1).").arg(file.errorString());
    }
    return Reading::tr("“%1” cannot be read (%2).")
        .arg(QDir::toNativeSeparators(file.fileName()), file.errorString());
}

QString whyTooLarge(const QFile& file) {
    const QString limit = QString::number(maxFileBytes >> 20U);
    if (file.fileName().isEmpty()) {
        return Reading::tr("Standard input goes on past %1 MB, the limit for a puzzle.").arg(limit);
    }
    return Reading::tr("“%1” is larger than %2 MB, the limit for a puzzle or a lesson.")
        .arg(QDir::toNativeSeparators(file.fileName()), limit);
}

FileResult<OpenFile> openFile(const QString& path) {
    const QFileInfo info(path);
    const QString name = QDir::toNativeSeparators(path);
    if (!info.exists()) {
        return tl::unexpected(Reading::tr("There is no file “%1”.").arg(name));
    }
    if (info.isDir()) {
        return tl::unexpected(Reading::tr("“%1” is a folder, not a file.").arg(name));
    }
    auto file = std::make_unique<QFile>(path);
    if (!file->open(readMode)) {
        return tl::unexpected(info.isReadable()
                                  ? whyReadingFailed(*file)
                                  : Reading::tr("You do not have permission to read “%1”.").arg(name));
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
    std::string bytes;
    while (bytes.size() <= maxFileBytes) {
        const std::size_t held = bytes.size();
        bytes.resize(held + blockBytes);
        const qint64 count = file->read(bytes.data() + held, blockBytes);
        if (count < 0) {
            return tl::unexpected(whyReadingFailed(*file));
        }
        bytes.resize(held + static_cast<std::size_t>(count));
        if (count == 0) {
            return bytes;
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

} // namespace triptych::ui
