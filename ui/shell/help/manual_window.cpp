#include "ui/shell/help/manual_window.h"

#include "ui/common/files/reading.h"
#include "ui/common/wording/language.h"
#include "ui/shell/help/manual_page.h"
#include "ui/shell/look/layouts.h"
#include "ui/shell/look/naming.h"

#include <QCoreApplication>
#include <QDesktopServices>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>

namespace triptych::ui {

namespace {

constexpr int pageAddressRole = Qt::UserRole;
constexpr int pageTextRole = Qt::UserRole + 1;

/// For a page that cannot be read, it is the reason.
QString textOfManualPage(const QUrl& address) {
    const auto text = readFile(address.toLocalFile());
    return text ? QString::fromStdString(*text) : text.error();
}

QList<QUrl> pagesLinkedFrom(const QUrl& address) {
    static const QRegularExpression link(R"(\]\(([^):#]+\.md)[)#])");
    QList<QUrl> pages;
    for (const QRegularExpressionMatch& match : link.globalMatch(textOfManualPage(address))) {
        // The table of contents comes last, and its order is the one to keep.
        const QUrl page = address.resolved(QUrl(match.captured(1)));
        pages.removeAll(page);
        pages += page;
    }
    return pages;
}

} // namespace

QString ManualWindow::installedFolder() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/" TRIPTYCH_MANUAL_FROM_PROGRAM);
}

ManualWindow::ManualWindow(const QString& folder, QWidget* parent)
    : QDialog(parent), m_search(new QLineEdit), m_contents(new QListWidget), m_page(new ManualPage) {
    setWindowTitle(tr("Manual"));
    setWindowFlag(Qt::WindowMaximizeButtonHint);
    m_search->setPlaceholderText(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_contents->setWordWrap(true);
    m_contents->setSpacing(2);
    m_contents->setFrameShape(QFrame::NoFrame);
    nameControl(m_search, tr("Search"), tr("Search every page. Enter goes to the next match."));
    nameControl(m_contents, tr("Contents"), tr("The pages of the manual"));
    m_page->setAccessibleName(windowTitle());

    setLayout(newRow({{newColumn({m_search, m_contents}), 1}, {m_page, 3}}, dialogSpaces));
    resize(QSize(56, 42) * fontMetrics().height());
    if (parent) {
        resize(size().boundedTo(parent->size()));
    }

    const QUrl home = QUrl::fromLocalFile(folder + "/README.md");
    addPage(home);
    for (const QUrl& address : pagesLinkedFrom(home)) {
        addPage(address);
    }

    connect(m_contents, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item) {
            follow(item->data(pageAddressRole).toUrl());
        }
    });
    connect(m_page, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { follow(m_page->document()->baseUrl().resolved(link)); });
    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::showOnlyPagesWith);
    connect(m_search, &QLineEdit::returnPressed, this, &ManualWindow::findNext);

    // Pictures are fitted to the page, whose width is known only once the window is on show.
    const QUrl inOwnLanguage =
        home.resolved(QUrl("docs/quick-start." + languageCode(currentLanguage()) + ".md"));
    const QUrl first = QFile::exists(inOwnLanguage.toLocalFile()) ? inOwnLanguage : home;
    QMetaObject::invokeMethod(this, [this, first] { follow(first); }, Qt::QueuedConnection);
}

void ManualWindow::addPage(const QUrl& address) {
    const QString text = textOfManualPage(address);
    const QString title = text.startsWith("# ") ? text.section(u'\n', 0, 0).mid(2) : address.fileName();
    auto* item = new QListWidgetItem(title, m_contents);
    item->setData(pageAddressRole, address);
    item->setData(pageTextRole, text.simplified());
}

void ManualWindow::follow(const QUrl& address) {
    if (!address.isLocalFile()) {
        QDesktopServices::openUrl(address);
        return;
    }
    m_page->showPage(address, textOfManualPage(address));
    const QSignalBlocker blocker(m_contents);
    const QModelIndexList rows =
        m_contents->model()->match(m_contents->model()->index(0, 0), pageAddressRole,
                                   address.adjusted(QUrl::RemoveFragment), 1, Qt::MatchExactly);
    m_contents->setCurrentIndex(rows.value(0));
}

void ManualWindow::showOnlyPagesWith(const QString& words) {
    QListWidgetItem* firstShown = nullptr;
    for (int row = m_contents->count() - 1; row >= 0; --row) {
        QListWidgetItem* const item = m_contents->item(row);
        item->setHidden(!item->data(pageTextRole).toString().contains(words, Qt::CaseInsensitive));
        firstShown = item->isHidden() ? firstShown : item;
    }
    const QListWidgetItem* const current = m_contents->currentItem();
    if (firstShown && (!current || current->isHidden())) {
        m_contents->setCurrentItem(firstShown);
    }
    m_page->moveCursor(QTextCursor::Start);
    m_page->find(words);
}

void ManualWindow::findNext() {
    if (m_page->find(m_search->text())) {
        return;
    }
    for (int ahead = 1; ahead <= m_contents->count(); ++ahead) {
        QListWidgetItem* const item =
            m_contents->item((m_contents->currentRow() + ahead) % m_contents->count());
        if (!item->isHidden()) {
            follow(item->data(pageAddressRole).toUrl());
            m_page->find(m_search->text());
            return;
        }
    }
}

} // namespace triptych::ui
