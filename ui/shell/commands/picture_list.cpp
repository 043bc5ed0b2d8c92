#include "ui/shell/commands/picture_list.h"

#include "ui/export/view_painting.h"

namespace triptych::ui {

PictureList::PictureList(const std::vector<Item>& items, const Theme& theme) {
    const QSize pictureSize = QSize(8, 6) * fontMetrics().height() * 0.8;
    setIconSize(pictureSize);
    setUniformItemSizes(true);
    setSpacing(2);
    setMinimumSize(pictureSize.width() * 4, pictureSize.height() * 4);
    QPixmap blank(pictureSize);
    blank.fill(theme.background);
    for (const Item& entry : items) {
        addItem(new QListWidgetItem(blank, entry.text));
    }
    setCurrentRow(0);

    m_painting.start([this, items, theme, pixels = pictureSize * devicePixelRatioF()](
                         const std::stop_token& stop, const Post& post) {
        for (int index = 0; index < std::ssize(items) && !stop.stop_requested(); ++index) {
            if (items[index].snapshot) {
                post([this, index, image = thumbnailOf(*items[index].snapshot, pixels, theme)] {
                    item(index)->setIcon(QPixmap::fromImage(image));
                });
            }
        }
    });
}

} // namespace triptych::ui
