#include "ui/shell/levels/level_progress.h"

#include <QSettings>

namespace triptych::ui {

namespace {

QString settingsKeyOf(const PuzzleKind& kind, int level) {
    return QStringLiteral("levels/%1/%2").arg(kind.id()).arg(level + 1);
}

} // namespace

Finish levelProgress(const PuzzleKind& kind, int level) {
    const QString kept = QSettings().value(settingsKeyOf(kind, level)).toString();
    if (kept == "best") {
        return Finish::Best;
    }
    return kept == "done" ? Finish::Done : Finish::NotYet;
}

void recordLevel(const PuzzleKind& kind, int level, Finish finish) {
    if (finish > levelProgress(kind, level)) {
        QSettings().setValue(settingsKeyOf(kind, level), finish == Finish::Best ? "best" : "done");
    }
}

void clearLevelProgress() {
    QSettings().remove("levels");
}

} // namespace triptych::ui
