#pragma once

#include <QImage>

#include <memory>

struct st_gif;

namespace triptych::ui {

/// Streams a looping GIF in which each frame holds only what differs from the one before.
class GifWriter {
public:
    /// The last of a GIF's 256 colours stands for "as before".
    static constexpr int mostColours = 255;

    GifWriter(QIODevice& device, QSize size, QList<QRgb> palette);

    /// Returns false once anything has failed.
    [[nodiscard]] bool add(const QImage& frame, int centiseconds);
    [[nodiscard]] bool finish();

private:
    QList<QRgb> m_palette;
    /// The encoder keeps a pointer to these.
    std::vector<uchar> m_paletteBytes;
    std::unique_ptr<st_gif, int (*)(st_gif*)> m_encoder;
};

} // namespace triptych::ui
