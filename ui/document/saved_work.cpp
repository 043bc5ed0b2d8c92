#include "ui/document/saved_work.h"

#include "ui/common/wording/errors.h"
#include "ui/common/wording/tr.h"
#include "ui/document/lesson_json.h"
#include "ui/document/snapshot_json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace triptych::ui {

namespace {

TextPlace placeOfOffset(std::string_view bytes, int offset) {
    const std::string_view before = bytes.substr(0, std::max(offset - 1, 0));
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    return {static_cast<int>(std::ranges::count(before, '\n')) + 1,
            static_cast<int>(QString::fromUtf8(QByteArrayView(line)).size()) + 1};
}

std::optional<QString> faultInHeading(const QJsonObject& root) {
    if (root["format"] != "triptych") {
        return Tr::tr("This is JSON, but not a Triptych file: its “format” is not “triptych”.");
    }
    const int version = root["version"].toInt();
    if (version > savedWorkVersion) {
        return Tr::tr("A newer Triptych saved this file, in format %1; this one reads up to format "
                      "%2. Update Triptych to open it.")
            .arg(version)
            .arg(savedWorkVersion);
    }
    if (version < 1) {
        return Tr::tr("The file is damaged: its “version” is not a whole number from 1.");
    }
    for (const QString name : {"puzzles", "lesson"}) {
        if (root.contains(name) && !root[name].isArray()) {
            return Tr::tr("The file is damaged: “%1” is not a list.").arg(name);
        }
    }
    return std::nullopt;
}

FileResult<SavedWork> workFromJson(const QJsonObject& root) {
    if (const auto fault = faultInHeading(root)) {
        return tl::unexpected(*fault);
    }
    SavedWork work;
    const auto warnOf = [&work](const QStringList& keys, const QString& sentence) {
        constexpr int mostWarnings = 5;
        constexpr int longestQuote = 40;
        for (const QString& key : keys.mid(0, mostWarnings - work.warnings.size())) {
            work.warnings += sentence.arg(key.left(longestQuote));
        }
    };
    const int version = root["version"].toInt();
    const QStringList known{"format", "version", "puzzles", "lesson"};
    warnOf(keysBesides(root, version > 1 ? known + QStringList{"beside"} : known),
           Tr::tr("The file has the unknown key “%1”, which was ignored."));
    for (const auto& entry : root["puzzles"].toArray()) {
        FileResult<Snapshot> scene = snapshotFromJson(entry.toObject());
        if (scene && std::ranges::count(work.puzzles, scene->kind, &Snapshot::kind) > 0) {
            scene = tl::unexpected(Tr::tr("An earlier entry is of the same puzzle."));
        }
        if (!scene) {
            return tl::unexpected(Tr::tr("The file is damaged at puzzle %1. %2")
                                      .arg(QString::number(work.puzzles.size() + 1), scene.error()));
        }
        warnOf(unknownKeys(entry.toObject(), *scene),
               Tr::tr("Puzzle %1 has the unknown key “%2”, which was ignored.").arg(work.puzzles.size() + 1));
        work.puzzles.push_back(std::move(*scene));
    }
    if (version > 1 && root.contains("beside")) {
        const FileResult<Snapshot> beside = snapshotFromJson(root["beside"].toObject());
        if (!beside) {
            return tl::unexpected(Tr::tr("The file is damaged at “beside”. %1").arg(beside.error()));
        }
        work.beside = *beside;
    }
    for (const auto& entry : root["lesson"].toArray()) {
        QJsonObject json = entry.toObject();
        const QStringList leftOut = version == 1 ? migrateSceneFromFormat1(json) : QStringList();
        FileResult<LessonScene> scene = lessonSceneFromJson(json);
        if (!scene) {
            return tl::unexpected(Tr::tr("The file is damaged at scene %1 of its lesson. %2")
                                      .arg(QString::number(work.lesson.size() + 1), scene.error()));
        }
        warnOf(leftOut + unknownKeys(json, *scene),
               Tr::tr("Scene %1 of the lesson has the unknown key “%2”, which was ignored.")
                   .arg(work.lesson.size() + 1));
        work.lesson.push_back(std::move(*scene));
    }
    if (work.puzzles.empty() && work.lesson.empty()) {
        return tl::unexpected(
            (QStringList(Tr::tr("The file holds no puzzle and no lesson.")) + work.warnings).join(u' '));
    }
    return work;
}

template <typename Scenes>
void insertScenes(QJsonObject& root, const QString& name, const Scenes& scenes) {
    QJsonArray array;
    for (const auto& scene : scenes) {
        array.append(toJson(scene));
    }
    if (!array.isEmpty()) {
        root.insert(name, array);
    }
}

} // namespace

bool looksLikeSavedWork(std::string_view bytes) {
    static const QRegularExpression opening(QStringLiteral(R"(\A\s*\{\s*("|\}|\z))"));
    constexpr std::size_t enough = 4096;
    return opening.match(QString::fromUtf8(QByteArrayView(bytes.substr(0, enough)))).hasMatch();
}

FileResult<SavedWork> readSavedWork(std::string_view bytes, const QString& fileName) {
    QJsonParseError error{};
    const QJsonDocument json = QJsonDocument::fromJson(QByteArrayView(bytes).toByteArray(), &error);
    if (error.error != QJsonParseError::NoError) {
        return tl::unexpected(
            located(fileName, placeOfOffset(bytes, error.offset),
                    Tr::tr("The file is damaged or cut short: it stops being valid JSON here.")));
    }
    return workFromJson(json.object()).map_error([&](const QString& fault) {
        return located(fileName, {}, fault);
    });
}

QByteArray writeSavedWork(const SavedWork& work) {
    QJsonObject root{{"format", "triptych"}, {"version", savedWorkVersion}};
    insertScenes(root, "puzzles", work.puzzles);
    insertScenes(root, "lesson", work.lesson);
    if (work.beside) {
        root.insert("beside", toJson(*work.beside));
    }
    return QJsonDocument(root).toJson();
}

} // namespace triptych::ui
