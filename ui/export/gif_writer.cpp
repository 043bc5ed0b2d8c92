#include "ui/export/gif_writer.h"

#include <QIODevice>

#include <cgif.h>

#include <cstring>

namespace triptych::ui {

namespace {

int writeGifBytes(void* device, const uint8_t* bytes, size_t count) {
    const auto size = static_cast<qint64>(count);
    return static_cast<QIODevice*>(device)->write(reinterpret_cast<const char*>(bytes), size) == size ? 0
                                                                                                      : -1;
}

/// A `QImage` pads each row to four bytes, and cgif expects none of that.
std::vector<uchar> unpadded(const QImage& indexed) {
    const auto width = static_cast<std::size_t>(indexed.width());
    std::vector<uchar> pixels(width * indexed.height());
    for (int row = 0; row < indexed.height(); ++row) {
        std::memcpy(&pixels[width * row], indexed.constScanLine(row), width);
    }
    return pixels;
}

} // namespace

GifWriter::GifWriter(QIODevice& device, QSize size, QList<QRgb> palette)
    : m_palette(std::move(palette)), m_encoder(nullptr, cgif_close) {
    for (const QRgb colour : std::as_const(m_palette)) {
        for (const int channel : {qRed(colour), qGreen(colour), qBlue(colour)}) {
            m_paletteBytes.push_back(static_cast<uchar>(channel));
        }
    }
    CGIF_Config config{};
    config.pGlobalPalette = m_paletteBytes.data();
    config.numGlobalPaletteEntries = static_cast<uint16_t>(m_palette.size());
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.numLoops = CGIF_INFINITE_LOOP;
    config.width = static_cast<uint16_t>(size.width());
    config.height = static_cast<uint16_t>(size.height());
    config.pWriteFn = writeGifBytes;
    config.pContext = &device;
    m_encoder.reset(cgif_newgif(&config));
}

bool GifWriter::add(const QImage& frame, int centiseconds) {
    std::vector<uchar> pixels = unpadded(frame.convertToFormat(QImage::Format_Indexed8, m_palette));
    CGIF_FrameConfig config{};
    config.pImageData = pixels.data();
    config.delay = static_cast<uint16_t>(centiseconds);
    config.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    return m_encoder && cgif_addframe(m_encoder.get(), &config) == CGIF_OK;
}

bool GifWriter::finish() {
    return m_encoder && cgif_close(m_encoder.release()) == CGIF_OK;
}

} // namespace triptych::ui
