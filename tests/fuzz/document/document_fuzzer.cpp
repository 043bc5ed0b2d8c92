#include "core/common/random.h"
#include "tests/fuzz/require.h"
#include "ui/document/opening.h"
#include "ui/document/session.h"
#include "ui/export/card_layout.h"
#include "ui/export/slide.h"
#include "ui/puzzles/registry.h"

#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>

#include <cstring>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t maxSize);

namespace triptych::fuzz {
namespace {

void openAndShow(std::string_view bytes) {
    const ui::FileResult<ui::SavedWork> work = ui::workFromText(bytes, "fuzz");
    if (!work) {
        require(!work.error().isEmpty(), "a refusal has a reason");
        return;
    }
    const QByteArray written = ui::writeSavedWork(*work);
    require(ui::readSavedWork(written.toStdString(), "fuzz").map(ui::writeSavedWork) == written,
            "saved work is read back");

    for (const ui::LessonScene& scene : work->lesson) {
        require(ui::CardLayout(scene, ui::CodeLanguage::Cpp, {320, 240}, {}).height() >= 0,
                "its cards can be laid out");
    }
    ui::Snapshot snapshot = work->firstSnapshot();
    // Made-up names must not open this machine's files.
    const std::shared_ptr<ui::PuzzleState> state = snapshot.state->clone();
    state->answer.longFilePath.clear();
    snapshot.state = state;
    ui::Session session(snapshot);
    session.waitAtMost(std::chrono::milliseconds(200));
    require(!ui::imageOf({{320, 240}, ui::lightTheme()}, session, session.moment()).isNull(),
            "it can be painted");
    require(session.kind().read(session.state().saved()).has_value(),
            "what was opened can be saved and opened again");
}

QString anyView(Random& random) {
    const auto kinds = ui::puzzleKinds();
    const std::vector<ui::ViewInfo> views = kinds[random.below(static_cast<int>(kinds.size()))]->views();
    return views[random.below(static_cast<int>(views.size()))].id;
}

QString mutatedText(const QString& text) {
    QByteArray bytes = text.toUtf8();
    const qsizetype size = bytes.size();
    bytes.resize(size + 16);
    bytes.resize(static_cast<qsizetype>(
        LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), size, bytes.size())));
    return QString::fromUtf8(bytes);
}

/// Changes one value somewhere inside. Mutating the bytes would seldom leave valid JSON.
QJsonValue mutatedValue(const QJsonValue& value, Random& random) {
    if (random.below(30) == 0) {
        const QJsonArray strangers{QJsonValue(), true,   -1,           0.5,          1e300,
                                   "",           "last", QJsonArray(), QJsonObject()};
        return strangers[random.below(static_cast<int>(strangers.size()))];
    }
    if (QJsonObject object = value.toObject(); !object.isEmpty()) {
        const QString key = object.contains("puzzles") && random.below(10) != 0
                                ? "puzzles"
                                : object.keys()[random.below(static_cast<int>(object.size()))];
        object[key] = key == "view" ? anyView(random) : mutatedValue(object[key], random);
        return object;
    }
    if (QJsonArray array = value.toArray(); !array.isEmpty()) {
        const int index = random.below(static_cast<int>(array.size()));
        array.insert(index, mutatedValue(array[index], random));
        if (random.below(4) != 0) {
            array.removeAt(index + 1);
        }
        return array;
    }
    if (value.isBool()) {
        return !value.toBool();
    }
    return value.isString() ? QJsonValue(mutatedText(value.toString())) : QJsonValue(random.between(-2, 40));
}

} // namespace
} // namespace triptych::fuzz

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Never destroyed: the fuzzer leaves through exit(), after Qt's own statics have gone.
    new QGuiApplication(*argc, *argv);
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t maxSize,
                                               unsigned seed) {
    triptych::Random random(seed);
    const QJsonDocument json =
        QJsonDocument::fromJson(QByteArray(reinterpret_cast<char*>(data), static_cast<qsizetype>(size)));
    if (json.isObject() && random.below(8) != 0) {
        const QJsonObject mutated = triptych::fuzz::mutatedValue(json.object(), random).toObject();
        const QByteArray bytes = QJsonDocument(mutated).toJson(QJsonDocument::Compact);
        if (static_cast<std::size_t>(bytes.size()) <= maxSize) {
            std::memcpy(data, bytes.constData(), bytes.size());
            return bytes.size();
        }
    }
    return LLVMFuzzerMutate(data, size, maxSize);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    triptych::fuzz::openAndShow({reinterpret_cast<const char*>(data), size});
    return 0;
}

// Fontconfig keeps its tables to the end. The sanitizer looks this function up by its name.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" const char* __lsan_default_suppressions() {
    return "leak:libfontconfig";
}
