#include "ui/shell/transport/speed_slider.h"

#include "ui/common/wording/language.h"
#include "ui/common/wording/numbers.h"
#include "ui/shell/look/layouts.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/look/text_label.h"
#include "ui/shell/window_model.h"

#include <QSlider>

#include <cmath>

namespace triptych::ui {

namespace {

constexpr int sliderPositions = 1000;
/// Cubed, the scale leaves room for speeds that the eye can follow even beside 10²⁹ steps a second.
constexpr double steepestCurve = 3;

double curveFor(const Player& player) {
    return player.fastestSpeed() > 1e4 ? steepestCurve : 1;
}

double speedAt(int position, const Player& player) {
    const double share = std::pow(static_cast<double>(position) / sliderPositions, curveFor(player));
    return Player::slowestSpeed * std::pow(player.fastestSpeed() / Player::slowestSpeed, share);
}

int positionOfSpeed(const Player& player) {
    const double share = std::log(player.speed() / Player::slowestSpeed) /
                         std::log(player.fastestSpeed() / Player::slowestSpeed);
    return qRound(std::pow(share, 1 / curveFor(player)) * sliderPositions);
}

QString formatSpeed(double speed) {
    return speed < 10 ? currentLocale().toString(speed, 'g', 2)
                      : formatCountBriefly(StepNumber(std::round(speed)), 99'999);
}

} // namespace

SpeedSlider::SpeedSlider(WindowModel& model)
    : m_model(model),
      m_slider(named("speed", new QSlider(Qt::Horizontal))),
      m_figure(new TextLabel("speedFigure", TextLabel::Weight::Muted)) {
    m_slider->setRange(0, sliderPositions);
    m_slider->setSingleStep(sliderPositions / 40);
    m_slider->setPageStep(sliderPositions / 10);
    m_slider->setFocusPolicy(Qt::TabFocus);
    m_slider->setFixedWidth(96);
    m_figure->setWordWrap(false);
    setLayout(newRow({m_slider, m_figure}));

    keepTranslated(this,
                   [this] { nameControl(m_slider, tr("Speed"), tr("Speed, in steps a second ([ and ])")); });
    connect(m_slider, &QSlider::valueChanged, this,
            [this](int position) { m_model.player().setSpeed(speedAt(position, m_model.player())); });
    connect(&model, &WindowModel::contentChanged, this, &SpeedSlider::showSpeed);
    connect(&model.document(), &Document::playerChanged, this, &SpeedSlider::showSpeed);
}

void SpeedSlider::showSpeed() {
    const Player& player = m_model.player();
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(positionOfSpeed(player));
    m_figure->setText(tr("%1/s", "steps a second").arg(formatSpeed(player.speed())));
    // Room for the widest figure of any timeline, so that the slider never moves.
    m_figure->setFixedWidth(qRound(m_model.appearance().textSize() * 5.6));
}

} // namespace triptych::ui
