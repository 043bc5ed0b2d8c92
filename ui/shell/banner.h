#pragma once

#include "ui/paint/theme.h"

#include <QTimer>
#include <QWidget>

#include <functional>
#include <vector>

class QBoxLayout;

namespace triptych::ui {

class WindowModel;
class TextLabel;

/// A non-modal message above the board. Good news hides after a while; the rest stays until it is closed.
class Banner : public QWidget {
    Q_OBJECT

public:
    struct Offer {
        QString name;
        QString label;
        std::function<void()> run;
    };

    Banner(WindowModel& model, const QString& name);

    void report(const QString& text, Tone tone);
    /// Taking an offer closes the banner.
    void offer(const QString& text, const std::vector<Offer>& offers, Tone tone = Tone::Plain);

    /// Fills a widget as a banner of that tone is filled.
    static void paintTint(QWidget& widget, Tone tone, const Theme& theme);

signals:
    /// It was closed, or one of its offers has been carried out.
    void dismissed();
    void closed();

protected:
    [[nodiscard]] WindowModel& model() const { return m_model; }
    void paintEvent(QPaintEvent* event) override;

private:
    WindowModel& m_model;
    TextLabel* m_text;
    QBoxLayout* m_offers;
    Tone m_tone = Tone::Plain;
    QTimer m_hideTimer;
};

} // namespace triptych::ui
