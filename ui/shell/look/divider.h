#pragma once

#include <QSplitter>

namespace triptych::ui {

/// Two widgets with a handle between them. The second keeps its share of the room as the whole is resized.
class Divider : public QSplitter {
    Q_OBJECT

public:
    Divider(const QString& name, QWidget* first, QWidget* second);

    void setShare(double share);

signals:
    void dragged(double share);
    /// The handle was double-clicked.
    void resetRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] int room() const;

    double m_share = 0.5;
};

} // namespace triptych::ui
