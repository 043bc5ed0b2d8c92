#include "tests/ui/export/phone_browser.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

namespace triptych::tests {

PhoneBrowser::PhoneBrowser(const QString& program, const QString& profileFolder) {
    // The pipe is descriptors 3 and 4, which `QProcess` cannot connect. As root, Chromium has no sandbox.
    const QString script =
        R"sh([ "$(id -u)" = 0 ] && set -- "$@" --no-sandbox; exec "$0" "$@" 3<&0 4>&1 >/dev/null 2>&1)sh";
    m_process.start("sh", {"-c", script, program, "--headless", "--disable-gpu",
                           "--disable-background-networking", "--disable-component-update", "--no-first-run",
                           "--remote-debugging-pipe", "--user-data-dir=" + profileFolder});
    const QJsonValue page = call("Target.createTarget", {{"url", "about:blank"}}).value("targetId");
    m_session =
        call("Target.attachToTarget", {{"targetId", page}, {"flatten", true}}).value("sessionId").toString();
    call("Emulation.setDeviceMetricsOverride",
         {{"width", 360}, {"height", 740}, {"deviceScaleFactor", 1}, {"mobile", true}});
    call("Emulation.setTouchEmulationEnabled", {{"enabled", true}, {"maxTouchPoints", 2}});
}

PhoneBrowser::~PhoneBrowser() {
    m_session.clear();
    call("Browser.close");
    m_process.waitForFinished();
}

void PhoneBrowser::open(const QString& path) {
    call("Page.navigate", {{"url", QUrl::fromLocalFile(path).toString()}});
    valueOf(R"(document.readyState === "complete" || new Promise((done) => addEventListener("load", done)))");
}

QString PhoneBrowser::valueOf(const QString& script) {
    const QString expression =
        "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))).then(() => " +
        script + ").then(String)";
    return call("Runtime.evaluate", {{"expression", expression}, {"awaitPromise", true}})
        .value("result")["value"]
        .toString();
}

void PhoneBrowser::tap(const QString& selector) {
    const QString box = "document.querySelector('" + selector + "').getBoundingClientRect()";
    const QPointF inside(valueOf(box + ".x + 10").toDouble(), valueOf(box + ".y + 10").toDouble());
    touch("touchStart", {{inside, inside}});
    touch("touchEnd");
}

void PhoneBrowser::drag(const QList<QLineF>& fingers) {
    constexpr int moves = 8;
    touch("touchStart", fingers);
    for (int move = 1; move <= moves; ++move) {
        touch("touchMove", fingers, static_cast<double>(move) / moves);
    }
    touch("touchEnd");
}

QJsonObject PhoneBrowser::call(const QString& method, const QJsonObject& parameters) {
    constexpr int patienceMilliseconds = 120'000;
    QJsonObject request{{"id", ++m_calls}, {"method", method}, {"params", parameters}};
    if (!m_session.isEmpty()) {
        request["sessionId"] = m_session;
    }
    m_process.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\0');
    while (m_received.contains('\0') || m_process.waitForReadyRead(patienceMilliseconds)) {
        m_received += m_process.readAll();
        if (const qsizetype end = m_received.indexOf('\0'); end >= 0) {
            const QJsonDocument message = QJsonDocument::fromJson(m_received.first(end));
            m_received.remove(0, end + 1);
            if (message["id"] == m_calls) {
                return message["result"].toObject();
            }
        }
    }
    return {};
}

void PhoneBrowser::touch(const QString& type, const QList<QLineF>& fingers, double share) {
    QJsonArray points;
    for (const QLineF& finger : fingers) {
        const QPointF point = finger.pointAt(share);
        points += QJsonObject{{"id", points.size()}, {"x", point.x()}, {"y", point.y()}};
    }
    call("Input.dispatchTouchEvent", {{"type", type}, {"touchPoints", points}});
}

} // namespace triptych::tests
