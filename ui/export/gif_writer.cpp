#include "ui/export/gif_writer.h"

#include <QIODevice>

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <vector>

namespace triptych::ui {

namespace {

constexpr int gifBitsPerPixel = 8;
constexpr uchar unchangedIndex = GifWriter::mostColours;

int writeGifBytes(GifFileType* gif, const GifByteType* bytes, int count) {
    return static_cast<int>(
        static_cast<QIODevice*>(gif->UserData)->write(reinterpret_cast<const char*>(bytes), count));
}

int closeGif(GifFileType* gif) {
    return EGifCloseFile(gif, nullptr);
}

bool putScreen(GifFileType* gif, QSize size, const QList<QRgb>& palette) {
    std::array<GifColorType, GifWriter::mostColours + 1> colours{};
    std::ranges::transform(palette, colours.begin(), [](QRgb colour) {
        return GifColorType{static_cast<uchar>(qRed(colour)), static_cast<uchar>(qGreen(colour)),
                            static_cast<uchar>(qBlue(colour))};
    });
    const ColorMapObject map{
        .ColorCount = colours.size(), .BitsPerPixel = gifBitsPerPixel, .Colors = colours.data()};
    // Delays and transparency need version 89a.
    EGifSetGifVersion(gif, true);
    return EGifPutScreenDesc(gif, size.width(), size.height(), gifBitsPerPixel, 0, &map) == GIF_OK;
}

bool putEndlessLoop(GifFileType* gif) {
    constexpr std::string_view application = "NETSCAPE2.0";
    // The kind of block, then a 16-bit count of repeats, in which 0 means for ever.
    constexpr std::array<uchar, 3> repeats{1, 0, 0};
    return EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
           EGifPutExtensionBlock(gif, application.size(), application.data()) == GIF_OK &&
           EGifPutExtensionBlock(gif, repeats.size(), repeats.data()) == GIF_OK &&
           EGifPutExtensionTrailer(gif) == GIF_OK;
}

bool putDelay(GifFileType* gif, int centiseconds) {
    const GraphicsControlBlock control{
        .DisposalMode = DISPOSE_DO_NOT, .DelayTime = centiseconds, .TransparentColor = unchangedIndex};
    std::array<GifByteType, 4> bytes{};
    EGifGCBToExtension(&control, bytes.data());
    return EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, bytes.size(), bytes.data()) == GIF_OK;
}

std::span<const uchar> indexesOfRow(const QImage& indexed, int row) {
    return {indexed.constScanLine(row), static_cast<std::size_t>(indexed.width())};
}

/// The smallest rectangle that holds every difference. A frame cannot be empty, so it is at least one pixel.
QRect changedArea(const QImage& before, const QImage& after) {
    QRect area;
    for (int row = 0; row < after.height(); ++row) {
        const std::span was = indexesOfRow(before, row);
        const std::span now = indexesOfRow(after, row);
        if (!std::ranges::equal(was, now)) {
            const auto left = std::ranges::mismatch(was, now).in1 - was.begin();
            const auto end = was.rend() - std::mismatch(was.rbegin(), was.rend(), now.rbegin()).first;
            area |= QRect(static_cast<int>(left), row, static_cast<int>(end - left), 1);
        }
    }
    return area.isEmpty() ? QRect(0, 0, 1, 1) : area;
}

/// Unchanged pixels become transparent, which makes long runs that compress well.
bool putDifference(GifFileType* gif, const QImage& before, const QImage& after) {
    const QRect area = changedArea(before, after);
    if (EGifPutImageDesc(gif, area.x(), area.y(), area.width(), area.height(), false, nullptr) != GIF_OK) {
        return false;
    }
    std::vector<GifPixelType> line(area.width());
    for (int row = area.top(); row <= area.bottom(); ++row) {
        std::ranges::transform(indexesOfRow(before, row).subspan(area.x(), line.size()),
                               indexesOfRow(after, row).subspan(area.x(), line.size()), line.begin(),
                               [](uchar was, uchar now) { return was == now ? unchangedIndex : now; });
        if (EGifPutLine(gif, line.data(), area.width()) != GIF_OK) {
            return false;
        }
    }
    return true;
}

} // namespace

GifWriter::GifWriter(QIODevice& device, QSize size, QList<QRgb> palette)
    : m_palette(std::move(palette)),
      m_shown(size, QImage::Format_Indexed8),
      m_encoder(EGifOpen(&device, writeGifBytes, nullptr), closeGif) {
    // No colour has this index, so the first frame differs everywhere.
    m_shown.fill(unchangedIndex);
    GifFileType* const gif = m_encoder.get();
    if (!gif || m_shown.isNull() || !putScreen(gif, size, m_palette) || !putEndlessLoop(gif)) {
        m_encoder.reset();
    }
}

bool GifWriter::add(const QImage& frame, int centiseconds) {
    QImage indexed = frame.convertToFormat(QImage::Format_Indexed8, m_palette);
    GifFileType* const gif = m_encoder.get();
    if (gif == nullptr || indexed.size() != m_shown.size() || !putDelay(gif, centiseconds) ||
        !putDifference(gif, m_shown, indexed)) {
        m_encoder.reset();
        return false;
    }
    m_shown = std::move(indexed);
    return true;
}

bool GifWriter::finish() {
    return m_encoder && closeGif(m_encoder.release()) == GIF_OK;
}

} // namespace triptych::ui
