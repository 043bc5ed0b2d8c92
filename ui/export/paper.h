#pragma once

#include "ui/common/programs/code_language.h"
#include "ui/paint/canvas.h"
#include "ui/paint/lettering.h"

#include <QPainter>
#include <QPdfWriter>

namespace triptych::ui {

class Session;

inline constexpr QColor quietInk(0x44, 0x44, 0x44);

inline constexpr double ruledLinePitch = 24;

struct CellShape {
    int columns = 1;
    double usualHeight = 0;
};

/// A4 pages, filled from the top down. Units are 96 to the inch, so sizes mean what they do on a screen.
class Paper {
public:
    /// `title` names the document, and stands at the foot of each page with its number.
    Paper(QIODevice& device, const QString& title);

    [[nodiscard]] QPainter& painter() { return m_painter; }
    [[nodiscard]] double width() const { return m_room.width(); }
    [[nodiscard]] double heightLeft() const { return m_room.height(); }

    void turnPage();
    /// The next strip across the page, or across a new page if this one has no room for it.
    QRectF take(double height);
    void writeHeading(const QString& text);
    void writeParagraph(const QString& text, double indent = 0);

    /// A row of blanks for the student's name, class and the date.
    void writeNameAndClass();
    /// A word at the foot of the box, and a line after it to write on.
    void drawBlank(const QRectF& box, const QString& label);
    void drawRuledLines(const QRectF& box);

    /// The cell in which a board of that extent is legible and fills its room, with `textHeight` beside.
    [[nodiscard]] CellShape cellFor(QSize extent, double textHeight, int fewestColumns = 1) const;
    /// Frames the next cell of a grid, stretched or squeezed a little to fill the page.
    [[nodiscard]] QRectF takeCell(CellShape shape);
    /// The view, as it would look in a window of the box's shape.
    void drawView(const QRectF& box, Theme theme, const Session& session, StepNumber step,
                  CodeLanguage code = CodeLanguage::Pseudocode);

private:
    void beginPage();

    QPdfWriter m_writer;
    QPainter m_painter;
    int m_page = 0;
    QRectF m_room;
    /// What `takeCell` has left of its row.
    QRectF m_row;
};

/// Black, from the top left.
[[nodiscard]] Lettering printed(double size, bool bold = false);

} // namespace triptych::ui
