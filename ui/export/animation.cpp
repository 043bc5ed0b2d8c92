#include "ui/export/animation.h"

#include "ui/common/wording/tr.h"
#include "ui/document/session.h"
#include "ui/export/frame_schedule.h"
#include "ui/export/gif_writer.h"
#include "ui/export/palette.h"
#include "ui/export/size_limits.h"

#include <algorithm>

namespace triptych::ui {

namespace {

constexpr std::size_t mostSampledFrames = 24;

bool writeFrames(QIODevice& file, const Slide& slide, const Session& session,
                 const std::vector<TimedFrame>& frames, const Progress& progress) {
    const std::size_t samples = std::min(frames.size(), mostSampledFrames);
    const std::size_t total = samples + frames.size();
    std::size_t done = 0;

    PaletteChooser chooser;
    for (std::size_t sample = 0; sample < samples; ++sample) {
        const std::size_t frame = sample * (frames.size() - 1) / std::max<std::size_t>(1, samples - 1);
        chooser.sample(imageOf(slide, session, frames[frame].moment));
        if (!progress.reach(++done, total)) {
            return false;
        }
    }
    GifWriter gif(file, slide.size, chooser.choose(GifWriter::mostColours));
    for (const TimedFrame& frame : frames) {
        if (!gif.add(imageOf(slide, session, frame.moment), frame.centiseconds) ||
            !progress.reach(++done, total)) {
            return false;
        }
    }
    return gif.finish();
}

} // namespace

FileResult<SaveEnd> save(const Animation& animation, const QString& path, const Progress& progress) {
    if (const auto size = checkSize(animation.slide.size, longestAnimationSide); !size) {
        return tl::unexpected(size.error());
    }
    Session session(animation.snapshot);
    session.waitUntilIdle(progress.stop);
    if (progress.stop.stop_requested()) {
        return SaveEnd::Cancelled;
    }
    FileResult<SaveEnd> end =
        fitted(animation.range, session.narration().length())
            .and_then([&](StepRange range) { return scheduleFrames(range, animation.speed); })
            .and_then([&](const std::vector<TimedFrame>& frames) {
                return saveStreamed(path, [&](QIODevice& file) {
                    return writeFrames(file, animation.slide, session, frames, progress);
                });
            });
    // With the disk in order and nobody cancelling, it is the encoder that gave up.
    if (end == SaveEnd::Cancelled && !progress.stop.stop_requested()) {
        return tl::unexpected(Tr::tr("There is not enough memory to make the animation."));
    }
    return end;
}

} // namespace triptych::ui
