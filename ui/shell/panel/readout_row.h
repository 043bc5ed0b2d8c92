#pragma once

#include "ui/view/narration.h"

#include <QWidget>

namespace triptych::ui {

class WindowModel;

/// The stage's live figures, each over its name.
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
};

} // namespace triptych::ui
