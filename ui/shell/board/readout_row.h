#pragma once

#include "ui/view/narration.h"

#include <QWidget>

namespace triptych::ui {

class WindowModel;

/// The view's live figures, each over its name.
class ReadoutRow : public QWidget {
public:
    explicit ReadoutRow(WindowModel& model);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();

    WindowModel& m_model;
    std::vector<Readout> m_readouts;
    /// Of the tiles. They only grow while the view lasts, so that the row does not twitch from step to step.
    std::vector<double> m_widths;
};

} // namespace triptych::ui
