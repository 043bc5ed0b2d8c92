#pragma once

#include <QDialog>
#include <QUrl>

class QLineEdit;
class QListWidget;

namespace triptych::ui {

class ManualPage;

/// The installed manual: the README and the pages that it links to, with a search through all of them.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    /// Where the packages, and the build tree, keep the manual.
    [[nodiscard]] static QString installedFolder();

    ManualWindow(const QString& folder, QWidget* parent);

private:
    void addPage(const QUrl& address);
    void follow(const QUrl& address);
    void showOnlyPagesWith(const QString& words);
    void findNext();

    QLineEdit* m_search;
    QListWidget* m_contents;
    ManualPage* m_page;
};

} // namespace triptych::ui
