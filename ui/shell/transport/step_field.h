#pragma once

#include <QLineEdit>

namespace triptych::ui {

class Display;

/// Shows "6 / 10", and takes the number of a step to go to.
class StepField : public QLineEdit {
    Q_OBJECT

public:
    explicit StepField(Display& display);

signals:
    /// The keyboard is no longer needed here.
    void left();

protected:
    void changeEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showStep();
    void fitLength();
    void goToTyped();

    Display& m_display;
};

} // namespace triptych::ui
