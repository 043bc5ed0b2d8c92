#include "ui/document/lesson_json.h"

#include "ui/document/player.h"
#include "ui/document/snapshot_json.h"
#include "ui/puzzles/registry.h"

#include <QJsonArray>

namespace triptych::ui {

namespace {

constexpr std::array keysAddedInFormat2{"title", "notes", "speed", "beside", "text", "code"};
constexpr std::array wordsOfScene{
    std::pair{"caption", &LessonScene::caption}, std::pair{"title", &LessonScene::title},
    std::pair{"notes", &LessonScene::notes}, std::pair{"text", &LessonScene::text}};

std::optional<Caption> captionFromJson(const QJsonValue& value) {
    if (value.isString()) {
        return Caption{{{QString(), value.toString()}}};
    }
    if (!value.isObject() && !value.isUndefined()) {
        return std::nullopt;
    }
    Caption caption;
    const QJsonObject texts = value.toObject();
    for (auto text = texts.begin(); text != texts.end(); ++text) {
        if (!text->isString()) {
            return std::nullopt;
        }
        caption.texts.insert(text.key(), text->toString());
    }
    return caption;
}

QJsonValue captionToJson(const Caption& caption) {
    if (caption.texts.size() == 1 && caption.texts.firstKey().isEmpty()) {
        return caption.texts.first();
    }
    QJsonObject texts;
    for (const auto& [language, text] : caption.texts.asKeyValueRange()) {
        texts.insert(language, text);
    }
    return texts;
}

QJsonObject codeToJson(const SceneCode& code) {
    if (code.isExcerpt()) {
        return {{"puzzle", code.puzzle},
                {"excerpt", code.excerpt},
                {"lit", QJsonArray::fromStringList(code.litMarkers)}};
    }
    QJsonArray lines;
    std::ranges::copy(code.litLines, std::back_inserter(lines));
    return {{"text", code.text}, {"language", codeLanguageId(code.language)}, {"lit", lines}};
}

FileResult<SceneCode> codeFromJson(const QJsonObject& json) {
    SceneCode code{.text = json["text"].toString(),
                   .puzzle = json["puzzle"].toString(),
                   .excerpt = json["excerpt"].toString()};
    if (code.isExcerpt() && !puzzleKind(code.puzzle)) {
        return wrongValue("code.puzzle");
    }
    if (code.isExcerpt() && code.listing(CodeLanguage::Pseudocode).lines.empty()) {
        return wrongValue("code.excerpt");
    }
    if (!code.isExcerpt() && !json["text"].isString()) {
        return wrongValue("code.text");
    }
    const auto language = codeLanguageFromId(json["language"].toString(codeLanguageId(code.language)));
    if (!language) {
        return wrongValue("code.language");
    }
    code.language = *language;
    if (json.contains("lit") && !json["lit"].isArray()) {
        return wrongValue("code.lit");
    }
    for (const auto& lit : json["lit"].toArray()) {
        if (code.isExcerpt() && lit.isString()) {
            code.litMarkers += lit.toString();
        } else if (!code.isExcerpt() && lit.toInt() > 0) {
            code.litLines += lit.toInt();
        } else {
            return wrongValue("code.lit");
        }
    }
    return code;
}

FileResult<LessonScene> withBoardsFrom(const QJsonObject& json, LessonScene scene) {
    scene.untilStep = stepFromJson(json["untilStep"]);
    if (json.contains("untilStep") && !scene.untilStep) {
        return wrongValue("untilStep");
    }
    if (json.contains("speed")) {
        scene.speed = json["speed"].toDouble();
        if (scene.speed < Player::slowestSpeed) {
            return wrongValue("speed");
        }
    }
    const FileResult<Snapshot> snapshot = snapshotFromJson(json);
    if (!snapshot) {
        return tl::unexpected(snapshot.error());
    }
    scene.snapshot = *snapshot;
    if (!json.contains("beside")) {
        return scene;
    }
    const FileResult<Snapshot> beside = snapshotFromJson(json["beside"].toObject());
    if (!beside) {
        return tl::unexpected("beside: " + beside.error());
    }
    if (beside->kind != snapshot->kind) {
        return wrongValue("beside.puzzle");
    }
    scene.beside = *beside;
    return scene;
}

} // namespace

QJsonObject toJson(const LessonScene& scene) {
    QJsonObject json = scene.isCard() ? QJsonObject() : toJson(scene.snapshot);
    for (const auto& [name, words] : wordsOfScene) {
        if (!(scene.*words).texts.isEmpty()) {
            json.insert(name, captionToJson(scene.*words));
        }
    }
    if (scene.code) {
        json.insert("code", codeToJson(*scene.code));
    } else if (scene.isCard()) {
        json.insert("text", captionToJson(scene.text)); // Even when empty, since it is what makes a card.
    }
    if (scene.untilStep) {
        json.insert("untilStep", stepToJson(*scene.untilStep));
    }
    if (scene.speed) {
        json.insert("speed", *scene.speed);
    }
    if (scene.beside) {
        json.insert("beside", toJson(*scene.beside));
    }
    return json;
}

FileResult<LessonScene> lessonSceneFromJson(const QJsonObject& json) {
    LessonScene scene;
    for (const auto& [name, words] : wordsOfScene) {
        const std::optional<Caption> read = captionFromJson(json[name]);
        if (!read) {
            return wrongValue(name);
        }
        scene.*words = *read;
    }
    const bool isCard = !json.contains("puzzle") && !json.contains("input") &&
                        (json.contains("text") || json.contains("code") || json.contains("title"));
    if (!isCard) {
        return withBoardsFrom(json, scene);
    }
    if (!json.contains("code")) {
        return scene;
    }
    return codeFromJson(json["code"].toObject()).map([&scene](const SceneCode& code) {
        scene.code = code;
        return scene;
    });
}

QStringList unknownKeys(QJsonObject json, const LessonScene& read) {
    QStringList unknown;
    const auto add = [&unknown](const QString& part, const QStringList& keys) {
        for (const QString& key : keys) {
            unknown += part + key;
        }
    };
    for (const char* name : {"caption", "title", "notes"}) {
        json.remove(name);
    }
    if (read.isCard()) {
        add("code.",
            keysBesides(json.value("code").toObject(), {"text", "language", "lit", "puzzle", "excerpt"}));
        return unknown + keysBesides(json, {"text", "code"});
    }
    if (read.beside) {
        add("beside.", unknownKeys(json.take("beside").toObject(), *read.beside));
    }
    json.remove("untilStep");
    json.remove("speed");
    return unknown + unknownKeys(json, read.snapshot);
}

QStringList migrateSceneFromFormat1(QJsonObject& json) {
    QStringList removed;
    for (const char* key : keysAddedInFormat2) {
        if (!json.take(key).isUndefined()) {
            removed += key;
        }
    }
    return removed;
}

} // namespace triptych::ui
