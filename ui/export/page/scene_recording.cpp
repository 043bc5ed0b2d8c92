#include "ui/export/page/scene_recording.h"

#include "ui/common/wording/numbers.h"
#include "ui/document/code_stepping.h"
#include "ui/export/page/shape_recorder.h"

#include <QJsonDocument>

#include <algorithm>

namespace triptych::ui {

namespace {

/// A phone shows this width at about two thirds, which leaves the smallest text at 10 px.
constexpr double pictureWidth = 540;
constexpr double pictureTextSize = 18;

struct RecordingPlan {
    SceneRecording::Steps kind;
    std::vector<StepNumber> steps;
    /// Pictures of the motion that leads to each step.
    int inBetweens = 0;
};

/// The fullest first.
std::vector<RecordingPlan> plansFor(const SceneBoards& boards) {
    using enum SceneRecording::Steps;
    constexpr int mostAnimatedSteps = 150;
    constexpr int mostSteps = 600;
    const StepRange range = boards.range();
    std::vector<RecordingPlan> plans;
    if (range.span() <= mostAnimatedSteps) {
        plans.push_back({All, evenSteps(range, mostSteps), 7});
    }
    if (range.span() <= mostSteps) {
        plans.push_back({All, evenSteps(range, mostSteps)});
    }
    const std::vector<StepNumber> chapters =
        chapterSteps(range, boards.longest().narration().chapterStarts());
    if (chapters.size() > 2 && chapters.size() - 1 <= mostSteps) {
        plans.push_back({Chapters, chapters});
    }
    for (const int stretches : {40, 8, 1}) {
        plans.push_back({range.span() > stretches ? Some : All, evenSteps(range, stretches)});
    }
    return plans;
}

struct PagePicture {
    const Session* session = nullptr;
    const ViewPainter* painter = nullptr;
    double height = 0;
};

/// The board, and its figure if it shows one.
std::vector<PagePicture> picturesOf(const Session& session) {
    const QSizeF squares = session.state().extent() + QSize(1, 1);
    const double shape = std::clamp(squares.height() / squares.width(), 0.7, 1.3);
    std::vector<PagePicture> pictures{
        {&session, session.view().painter.get(), std::round(pictureWidth * shape)}};
    const FigurePainter* figure = session.view().figure.get();
    const QSizeF room(pictureWidth, pictureWidth * 1.5);
    if (const auto place = figure ? std::optional(figure->placeIn(room)) : std::nullopt) {
        const bool isBelow = place->side == FigurePlace::Side::Below;
        pictures.push_back(
            {&session, figure, std::round(isBelow ? place->share * room.height() : pictureWidth)});
    }
    return pictures;
}

QJsonArray variablesOf(const CodeTrace& code, Moment moment) {
    constexpr qsizetype mostValues = 16;
    const VariableChange change = variablesAt(code, moment);
    QJsonArray rows;
    for (const Variable& variable : change.now) {
        QStringList values;
        for (const Variable::Value& value : variable.values) {
            values += value.text;
        }
        const QString text = values.mid(0, mostValues).join(u' ') + (values.size() > mostValues ? " …" : "");
        rows += QJsonArray{variable.name, text, std::ranges::count(change.before, variable) == 0};
    }
    return rows;
}

QJsonObject wordsAt(const Session& session, StepNumber wanted) {
    const Moment moment = momentWithin(session, {wanted});
    const Headline headline = session.headlineAt(moment.step);
    QJsonArray readouts;
    for (const Readout& readout : session.narration().readouts(moment.step)) {
        readouts += QJsonArray{readout.label, readout.value};
    }
    QJsonObject words{{"headline", headline.title},
                      {"detail", headline.detail},
                      {"sentence", session.narration().sentence(moment.step)},
                      {"readouts", readouts}};
    if (const CodeTrace* code = session.view().code.get()) {
        words["lit"] = positionAt(*code, moment).marker;
        words["variables"] = variablesOf(*code, moment);
    }
    return words;
}

class SceneRecorder {
public:
    SceneRecorder(const SceneBoards& boards, const Theme& theme) : m_boards(boards), m_theme(theme) {
        for (const Session& session : boards.sessions()) {
            QJsonArray heights;
            for (const PagePicture& picture : picturesOf(session)) {
                m_pictures.push_back(picture);
                heights += picture.height;
            }
            m_heights += heights;
        }
    }

    void addStep(StepNumber step, int inBetweens) {
        QJsonArray motion;
        for (int part = 1; part <= inBetweens && !m_frames.isEmpty(); ++part) {
            motion += layersAt({step - 1, part / (inBetweens + 1.0)});
        }
        m_settled.clear();
        QJsonArray words;
        for (const Session& session : m_boards.sessions()) {
            words += wordsAt(session, step);
        }
        const QJsonObject frame{{"step", formatCountBriefly(step)},
                                {"words", words},
                                {"motion", motion},
                                {"layers", layersAt({step})}};
        m_frameBytes += QJsonDocument(frame).toJson(QJsonDocument::Compact).size();
        m_frames += frame;
    }

    [[nodiscard]] qsizetype bytes() const { return m_shapes.bytes() + m_frameBytes; }

    [[nodiscard]] QJsonObject data() const {
        QJsonObject data = m_shapes.tables();
        data["width"] = pictureWidth;
        data["heights"] = m_heights;
        data["frames"] = m_frames;
        return data;
    }

private:
    /// Two for each picture: the settled layer and the moving one.
    [[nodiscard]] QJsonArray layersAt(Moment wanted) {
        QJsonArray layers;
        for (std::size_t index = 0; index < m_pictures.size(); ++index) {
            const PagePicture& picture = m_pictures[index];
            const Moment moment = momentWithin(*picture.session, wanted);
            const QRectF area(0, 0, pictureWidth, picture.height);
            const Canvas canvas{
                .area = area, .visible = area, .theme = m_theme, .textSize = pictureTextSize, .vector = true};
            if (index == m_settled.size()) {
                m_settled.push_back(m_shapes.record(
                    [&](QPainter& painter) { picture.painter->paintSettled(painter, canvas, moment.step); }));
            }
            layers << m_settled[index] << m_shapes.record([&](QPainter& painter) {
                picture.painter->paintMoving(painter, canvas, moment);
            });
        }
        return layers;
    }

    const SceneBoards& m_boards;
    Theme m_theme;
    std::vector<PagePicture> m_pictures;
    QJsonArray m_heights;
    ShapeRecorder m_shapes;
    /// Those of the last step, over which the motion to the next is drawn.
    std::vector<int> m_settled;
    QJsonArray m_frames;
    qsizetype m_frameBytes = 0;
};

} // namespace

SceneRecording recordScene(const SceneBoards& boards, const Theme& theme, qsizetype mostBytes,
                           const std::stop_token& stop) {
    const std::vector<RecordingPlan> plans = plansFor(boards);
    for (const RecordingPlan& plan : plans) {
        SceneRecorder recorder(boards, theme);
        const auto fits = [&] {
            return !stop.stop_requested() && (recorder.bytes() <= mostBytes || &plan == &plans.back());
        };
        for (auto step = plan.steps.begin(); step != plan.steps.end() && fits(); ++step) {
            recorder.addStep(*step, plan.inBetweens);
        }
        if (fits()) {
            return {recorder.data(), plan.kind, recorder.bytes()};
        }
    }
    return {};
}

} // namespace triptych::ui
