#include "ui/document/scene_json.h"

#include "ui/document/scene_check.h"

#include <QCoreApplication>

namespace triptych::ui {

namespace {

struct SceneWords {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::SceneWords)
};

tl::unexpected<QString> wrongValue(const QString& name) {
    return tl::unexpected(SceneWords::tr("Its “%1” is missing or has the wrong kind of value.").arg(name));
}

/// As text, since a JSON number keeps only 53 bits.
QJsonValue stepToJson(StepNumber step) {
    return step == lastStep ? QStringLiteral("last") : QString::fromStdString(toDecimal(step));
}

std::optional<StepNumber> stepFromJson(const QJsonValue& value) {
    if (value == "last") {
        return lastStep;
    }
    return parseStepNumber(value.isDouble() ? std::to_string(value.toInteger(-1))
                                            : value.toString().toStdString());
}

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

} // namespace

QJsonObject toJson(const Scene& scene) {
    QJsonObject json{{"puzzle", scene.puzzle}, {"input", scene.input}, {"step", stepToJson(scene.step)}};
    const auto insertUnlessEmpty = [&json](const QString& name, const auto& value) {
        if (!value.isEmpty()) {
            json.insert(name, value);
        }
    };
    insertUnlessEmpty("view", scene.view);
    insertUnlessEmpty("solution", scene.solution);
    insertUnlessEmpty("attempt", scene.attempt);
    insertUnlessEmpty("settings", scene.settings);
    // A student's file may be in any encoding, or not text at all.
    insertUnlessEmpty("answer", QString::fromLatin1(scene.answer.bytes.toBase64()));
    insertUnlessEmpty("answerFile", scene.answer.longFilePath);
    insertUnlessEmpty("answerName", scene.answer.name);
    return json;
}

QJsonObject toJson(const LessonScene& scene) {
    QJsonObject json = toJson(scene.scene);
    if (scene.untilStep) {
        json.insert("untilStep", stepToJson(*scene.untilStep));
    }
    json.insert("caption", captionToJson(scene.caption));
    return json;
}

FileResult<Scene> sceneFromJson(const QJsonObject& json) {
    for (const QString name : {"puzzle", "input"}) {
        if (!json[name].isString()) {
            return wrongValue(name);
        }
    }
    for (const QString name : {"view", "answer", "answerFile", "answerName"}) {
        if (json.contains(name) && !json[name].isString()) {
            return wrongValue(name);
        }
    }
    for (const QString name : {"solution", "attempt", "settings"}) {
        if (json.contains(name) && !json[name].isObject()) {
            return wrongValue(name);
        }
    }
    const std::optional<StepNumber> step = json.contains("step") ? stepFromJson(json["step"]) : StepNumber(0);
    if (!step) {
        return wrongValue("step");
    }
    const auto answer = QByteArray::fromBase64Encoding(json["answer"].toString().toLatin1(),
                                                       QByteArray::AbortOnBase64DecodingErrors);
    if (!answer) {
        return wrongValue("answer");
    }
    Scene scene{.puzzle = json["puzzle"].toString(),
                .input = json["input"].toString(),
                .view = json["view"].toString(),
                .step = *step,
                .solution = json["solution"].toObject(),
                .attempt = json["attempt"].toObject(),
                .settings = json["settings"].toObject(),
                .answer = {*answer, json["answerFile"].toString(), json["answerName"].toString()}};
    if (const std::optional<QString> fault = faultIn(scene)) {
        return tl::unexpected(*fault);
    }
    return scene;
}

FileResult<LessonScene> lessonSceneFromJson(const QJsonObject& json) {
    const std::optional<StepNumber> untilStep = stepFromJson(json["untilStep"]);
    if (json.contains("untilStep") && !untilStep) {
        return wrongValue("untilStep");
    }
    const std::optional<Caption> caption = captionFromJson(json["caption"]);
    if (!caption) {
        return wrongValue("caption");
    }
    return sceneFromJson(json).map(
        [&](Scene scene) { return LessonScene{std::move(scene), untilStep, *caption}; });
}

} // namespace triptych::ui
