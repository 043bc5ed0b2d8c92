#pragma once

#include <QTextBrowser>

namespace triptych::ui {

class WindowModel;

/// The task as an olympiad paper states it.
class StatementPage : public QTextBrowser {
    Q_OBJECT

public:
    explicit StatementPage(WindowModel& model);

    /// Shows the rules alone, as a reminder under a view's controls.
    void setBrief(bool brief);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow();

    WindowModel& m_model;
    bool m_brief = false;
    QString m_html;
};

} // namespace triptych::ui
