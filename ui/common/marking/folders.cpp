#include "ui/common/marking/folders.h"

#include "ui/common/wording/tr.h"

#include <QCollator>

#include <algorithm>
#include <filesystem>

namespace triptych::ui {

QString composed(const QString& name) {
    return name.normalized(QString::NormalizationForm_C);
}

QString matchingKey(const QString& name) {
    return composed(name).trimmed().toCaseFolded();
}

QString ownNameOf(const QString& folder) {
    return composed(QDir(QDir::cleanPath(QDir(folder).absolutePath())).dirName());
}

QFileInfoList entriesOf(const QString& folder, QDir::Filters kinds) {
    QFileInfoList entries = QDir(folder).entryInfoList(kinds | QDir::NoDotAndDotDot, QDir::NoSort);
    entries.removeIf([](const QFileInfo& entry) { return entry.fileName() == u"__MACOSX"; });
    // The collator of the "C" locale cannot compare numbers.
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    std::ranges::sort(entries, [&collator](const QFileInfo& a, const QFileInfo& b) {
        const int order = collator.compare(a.fileName(), b.fileName());
        return order == 0 ? a.fileName() < b.fileName() : order < 0;
    });
    return entries;
}

bool hasSuffix(const QFileInfo& file, const QStringList& suffixes) {
    return suffixes.contains(file.suffix(), Qt::CaseInsensitive);
}

std::optional<QFileInfo> fileNamed(const QFileInfoList& files, const QString& baseName,
                                   const QStringList& suffixes) {
    const QString key = matchingKey(baseName);
    for (const QString& suffix : suffixes) {
        for (const QFileInfo& file : files) {
            if (hasSuffix(file, {suffix}) && matchingKey(file.completeBaseName()) == key) {
                return file;
            }
        }
    }
    return std::nullopt;
}

FileResult<void> checkFolder(const QString& path) {
    const QFileInfo folder(path);
    const QString name = QDir::toNativeSeparators(path);
    if (!folder.isDir()) {
        return tl::unexpected(folder.exists() ? Tr::tr("“%1” is a file, not a folder.").arg(name)
                                              : Tr::tr("There is no folder “%1”.").arg(name));
    }
    if (!folder.isReadable()) {
        return tl::unexpected(Tr::tr("You do not have permission to read “%1”.").arg(name));
    }
    return {};
}

QStringList undecodableNamesIn(const QString& folder) {
    QStringList reasons;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(QDir(folder).filesystemPath(), ignored)) {
        const std::u8string bytes = entry.path().filename().u8string();
        const QString name = QString::fromUtf8(bytes.data(), std::ssize(bytes));
        if (name.contains(QChar::ReplacementCharacter) && !QDir(folder).exists(name)) {
            reasons += Tr::tr("The name “%1” is not in UTF-8. Rename it.").arg(name);
        }
    }
    return reasons;
}

} // namespace triptych::ui
