#pragma once

#include <QHash>
#include <QSplitter>

namespace triptych::ui {

/// Two widgets with a handle between them. The second keeps its share of the room as the whole is resized.
class Divider : public QSplitter {
    Q_OBJECT

public:
    Divider(const QString& name, QWidget* first, QWidget* second);

    /// Gives the second widget the share that it was last dragged to under this key, or else the `usual` one.
    /// A double click on the handle goes back to that.
    void setShare(const QString& key, double usual);

signals:
    /// By a drag or a double click.
    void handleMoved();

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void applyShare();
    [[nodiscard]] int room() const;

    QString m_key;
    double m_usualShare = 0.5;
    QHash<QString, double> m_draggedShares;
};

} // namespace triptych::ui
