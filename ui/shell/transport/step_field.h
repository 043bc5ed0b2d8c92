#pragma once

#include "core/common/step_number.h"

#include <QLineEdit>

namespace triptych::ui {

class WindowModel;

/// Shows "6 / 10", and takes the number of a step to go to.
class StepField : public QLineEdit {
    Q_OBJECT

public:
    explicit StepField(WindowModel& model);

protected:
    void changeEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] StepNumber largestInFull() const;
    void showStep();
    void fitLength();
    void goToTyped();

    WindowModel& m_model;
};

} // namespace triptych::ui
