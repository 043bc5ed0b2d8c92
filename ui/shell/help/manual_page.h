#pragma once

#include <QTextBrowser>

namespace triptych::ui {

/// Shows one Markdown file of the manual, in the window's own type and colours. It follows no link by itself.
class ManualPage : public QTextBrowser {
public:
    ManualPage();

    /// `address` is a local file, with a heading's anchor as its fragment if wanted.
    void showPage(const QUrl& address, const QString& markdown);

    /// Shrinks a picture to the width of the page.
    QVariant loadResource(int type, const QUrl& name) override;
};

} // namespace triptych::ui
