#pragma once

#include <QImage>

#include <memory>

struct GifFileType;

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
    /// What a viewer shows after the frames so far, as indexes into the palette.
    QImage m_shown;
    /// Null once anything has failed.
    std::unique_ptr<GifFileType, int (*)(GifFileType*)> m_encoder;
};

} // namespace triptych::ui
