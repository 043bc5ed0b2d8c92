#include "ui/shell/left_work_offer.h"

#include "ui/document/opening.h"
#include "ui/shell/commands/saver.h"
#include "ui/shell/display.h"
#include "ui/shell/look/naming.h"

namespace triptych::ui {

LeftWorkOffer::LeftWorkOffer(Display& display, Recovery& recovery, Saver& saver)
    : Banner(display, "leftWork"),
      m_document(display.document()),
      m_recovery(recovery),
      m_saver(saver),
      m_left(recovery.leftWork()) {
    // Someone else's work is no matter for the class.
    const auto follow = [this, &appearance = display.appearance()] {
        if (m_left && appearance.isPresenting()) {
            hide();
        } else if (m_left) {
            makeOffer();
        }
    };
    keepTranslated(this, follow);
    connect(&display.appearance(), &Appearance::changed, this, follow);
    connect(this, &Banner::dismissed, this, [this] { m_left.reset(); });
}

void LeftWorkOffer::makeOffer() {
    offer(tr("Work was left open here on %1.").arg(m_left->time.toString(u"yyyy-MM-dd HH:mm")),
          {{"bringBack", tr("&Bring it back"), [this] { bringBack(); }},
           {"discardLeft", tr("&Discard it"), [this] { m_recovery.discardLeftWork(); }}});
}

void LeftWorkOffer::bringBack() {
    if (const FileResult<SavedWork> work = workFromFile(m_left->path); !work) {
        report(work.error(), Tone::Bad);
    } else if (m_saver.mayLeaveLesson()) {
        m_document.recoverWork(*work);
        m_recovery.adopt(*m_left);
    }
}

} // namespace triptych::ui
