#pragma once

#include <QJsonObject>
#include <QLineF>
#include <QProcess>

namespace triptych::tests {

/// Chromium with a phone's screen, driven over its DevTools pipe. Touches take the same way through it as a
/// finger's do, so it scrolls, zooms and clicks as on a phone.
class PhoneBrowser {
public:
    PhoneBrowser(const QString& program, const QString& profileFolder);
    ~PhoneBrowser();
    Q_DISABLE_COPY_MOVE(PhoneBrowser)

    void open(const QString& path);
    /// As text. It is read after the page has drawn what came before.
    QString valueOf(const QString& script);

    void tap(const QString& selector);
    /// Moves each finger along its line, all at once.
    void drag(const QList<QLineF>& fingers);

private:
    /// Returns the result, which is empty if the browser fails or falls silent.
    QJsonObject call(const QString& method, const QJsonObject& parameters = {});
    void touch(const QString& type, const QList<QLineF>& fingers = {}, double share = 0);

    QProcess m_process;
    QByteArray m_received;
    QString m_session;
    int m_calls = 0;
};

} // namespace triptych::tests
