#include "ui/shell/commands/recovery_banner.h"

#include "ui/document/opening.h"
#include "ui/shell/commands/recovery_dialog.h"
#include "ui/shell/commands/saver.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/window_model.h"

namespace triptych::ui {

RecoveryBanner::RecoveryBanner(WindowModel& model, Recovery& recovery, Saver& saver)
    : Banner(model, "leftWork"), m_recovery(recovery), m_saver(saver), m_leftOpen(recovery.copies()) {
    std::erase_if(m_leftOpen, [](const Recovery::Copy& copy) { return !copy.wasLeftOpen; });
    keepTranslated(this, [this] { follow(); });
    connect(&model.appearance(), &Appearance::changed, this, &RecoveryBanner::follow);
    connect(this, &Banner::dismissed, this, [this] { m_leftOpen.clear(); });
}

void RecoveryBanner::showList() {
    m_leftOpen.clear();
    hide();
    if (const auto copy = askForCopy(m_recovery, model().theme(), window())) {
        bringBack(*copy);
    }
}

void RecoveryBanner::follow() {
    if (m_leftOpen.empty()) {
        return;
    }
    // A class that is watching a presentation need not see this.
    if (model().appearance().isPresenting()) {
        hide();
        return;
    }
    const Offer list{"listLeft", tr("&Show the list…"), [this] { showList(); }};
    if (m_leftOpen.size() > 1) {
        offer(tr("Unsaved work was left here %n time(s).", nullptr, static_cast<int>(m_leftOpen.size())),
              {list});
        return;
    }
    const Recovery::Copy copy = m_leftOpen.front();
    offer(tr("Unsaved work was left here on %1.").arg(copy.time.toString(u"yyyy-MM-dd HH:mm")),
          {{"bringBack", tr("&Bring it back"), [this, copy] { bringBack(copy); }}, list});
}

void RecoveryBanner::bringBack(const Recovery::Copy& copy) {
    if (const FileResult<SavedWork> work = workFromFile(copy.path); !work) {
        report(work.error(), Tone::Bad);
    } else if (m_saver.mayLeaveLesson()) {
        model().document().recoverWork(*work);
        m_recovery.adopt(copy);
    }
}

} // namespace triptych::ui
