#include "ui/document/snapshot_json.h"

#include "ui/common/files/reading.h"
#include "ui/common/wording/tr.h"

namespace triptych::ui {

tl::unexpected<QString> wrongValue(const QString& name) {
    return tl::unexpected(Tr::tr("Its “%1” is missing or has the wrong kind of value.").arg(name));
}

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

QJsonObject toJson(const Snapshot& snapshot) {
    const SavedState saved = snapshot.state->saved();
    const StudentAnswer& answer = snapshot.state->answer;
    QJsonObject json{{"puzzle", snapshot.kind->id()},
                     {"input", saved.input},
                     {"step", stepToJson(std::max<StepNumber>(snapshot.step, 0))}};
    const auto insertUnlessEmpty = [&json](const QString& name, const auto& value) {
        if (!value.isEmpty()) {
            json.insert(name, value);
        }
    };
    insertUnlessEmpty("view", snapshot.view);
    insertUnlessEmpty("solution", saved.solution);
    insertUnlessEmpty("attempt", saved.attempt);
    insertUnlessEmpty("settings", saved.settings);
    // A student's file may be in any encoding, or not text at all.
    insertUnlessEmpty("answer", QString::fromLatin1(answer.bytes.toBase64()));
    insertUnlessEmpty("answerFile", answer.longFilePath);
    insertUnlessEmpty("answerName", answer.name);
    return json;
}

FileResult<Snapshot> snapshotFromJson(const QJsonObject& json) {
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
    const SavedState saved{json["input"].toString(), json["solution"].toObject(), json["attempt"].toObject(),
                           json["settings"].toObject()};
    return readSnapshot(json["puzzle"].toString(), saved, json["view"].toString())
        .map([&](const Snapshot& read) {
            const std::shared_ptr<PuzzleState> state = read.state->clone();
            state->answer = {QByteArray::fromStdString(decodeText(*answer)), json["answerFile"].toString(),
                             json["answerName"].toString()};
            return Snapshot{read.kind, state, read.view, *step};
        });
}

QStringList unknownKeys(const QJsonObject& json, const Snapshot& read) {
    QStringList unknown = keysBesides(json, {"puzzle", "input", "view", "step", "solution", "attempt",
                                             "settings", "answer", "answerFile", "answerName"});
    const QStringList known = read.kind->savedKeys() + QStringList{"attempt.variations", "attempt.selected"};
    for (const QString part : {"solution", "attempt", "settings"}) {
        for (const QString& key : json[part].toObject().keys()) {
            if (const QString path = part + '.' + key; !known.contains(path)) {
                unknown += path;
            }
        }
    }
    return unknown;
}

QStringList keysBesides(const QJsonObject& json, const QStringList& known) {
    QStringList keys = json.keys();
    keys.removeIf([&known](const QString& key) { return known.contains(key); });
    return keys;
}

} // namespace triptych::ui
