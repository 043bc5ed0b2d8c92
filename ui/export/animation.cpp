#include "ui/export/animation.h"

#include "ui/common/wording/tr.h"
#include "ui/export/frame_schedule.h"
#include "ui/export/gif_writer.h"
#include "ui/export/palette.h"
#include "ui/export/scene_boards.h"
#include "ui/export/size_limits.h"

#include <algorithm>

namespace triptych::ui {

namespace {

FileResult<void> writeFrames(QIODevice& file, const Slide& slide, const SceneBoards& boards,
                             const std::vector<TimedFrame>& frames, const Progress& progress) {
    constexpr std::size_t mostSampledFrames = 24;
    const auto imageAt = [&](std::size_t frame) {
        return imageOf(slide, boards.first(), frames[frame].moment, boards.beside());
    };
    const std::size_t samples = std::min(frames.size(), mostSampledFrames);
    const std::size_t total = samples + frames.size();

    PaletteChooser chooser;
    for (std::size_t sample = 0; sample < samples && progress.reach(sample, total); ++sample) {
        chooser.sample(imageAt(sample * (frames.size() - 1) / std::max<std::size_t>(1, samples - 1)));
    }
    GifWriter gif(file, slide.size, chooser.choose(GifWriter::mostColours));
    for (std::size_t frame = 0; frame < frames.size() && progress.reach(samples + frame, total); ++frame) {
        if (!gif.add(imageAt(frame), frames[frame].centiseconds)) {
            break;
        }
    }
    if (!gif.finish()) {
        return tl::unexpected(Tr::tr("There is not enough memory to make the animation."));
    }
    return {};
}

} // namespace

FileResult<void> writeMaterial(const Animation& animation, QIODevice& file, const Progress& progress) {
    return checkSize(animation.slide.size, longestAnimationSide).and_then([&] {
        const SceneBoards boards({.snapshot = animation.snapshot, .beside = animation.beside}, progress.stop);
        return fitted(animation.range, boards.length())
            .and_then([&](StepRange range) { return scheduleFrames(range, animation.speed); })
            .and_then([&](const std::vector<TimedFrame>& frames) {
                return writeFrames(file, animation.slide, boards, frames, progress);
            });
    });
}

} // namespace triptych::ui
