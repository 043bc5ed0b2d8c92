#include "ui/common/wording/numbers.h"
#include "ui/paint/lettering.h"
#include "ui/paint/shapes.h"
#include "ui/puzzles/links/paint/discs.h"
#include "ui/puzzles/links/why/number_card.h"
#include "ui/puzzles/links/why/search_model.h"
#include "ui/puzzles/links/why/search_words.h"
#include "ui/view/pointing.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace triptych::ui::links {

namespace {

using TreeNode = SearchTree::Node;

/// The tree grows from left to right, with one row for each branch. When the rows do not fit, the latest
/// show.
class TreeLayout {
public:
    TreeLayout(const SearchTree& tree, const Canvas& canvas, int step)
        : m_tree(tree),
          m_step(step),
          m_room(roomOnCard(canvas)),
          m_textSize(canvas.type().upTo(std::min(m_room.width() / 27, m_room.height() / 24))) {
        const double text = m_textSize;
        m_diameter = std::ceil(text / letterShareOfSmallDisc);
        // On a low card, the rows need the title's room.
        m_hasTitle = m_room.height() > m_diameter * 6;
        m_room.setTop(m_room.top() + (m_hasTitle ? text * 1.7 : 0));
        const Lettering verdict = inBold(text, {});
        const double labels = std::max(widthOf(SearchWords::verdict(SearchEventKind::Unreachable), verdict),
                                       widthOf(SearchWords::verdict(SearchEventKind::CellsLeft), verdict));
        const int rows = std::max(1, static_cast<int>(m_room.height() / (m_diameter * 1.15)));
        m_row = std::min(m_diameter * 2.2, m_room.height() / std::min(rows, tree.nodes().back().row + 1));
        m_firstRow = std::max(0, tree.rowsAt(step) - rows);
        // The columns narrow only now and then as the tree deepens, so that it does not shift at every guess.
        int columns = 4;
        for (const TreeNode& node : tree.nodes()) {
            while (shows(node) && node.depth > columns) {
                columns += columns / 2;
            }
        }
        columns = std::clamp(tree.depth(), 1, columns);
        m_column = std::clamp((m_room.width() - labels - m_diameter * 1.4) / columns, 0.0, m_diameter * 3);
        // Discs shrink to let the edges show, as long as a letter fits.
        const double smallest = std::ceil(canvas.type().caption() / letterShareOfSmallDisc);
        m_diameter = std::clamp(m_column * 0.75, smallest, m_diameter);
    }

    [[nodiscard]] double textSize() const { return m_textSize; }
    [[nodiscard]] bool hasTitle() const { return m_hasTitle; }
    [[nodiscard]] int firstRow() const { return m_firstRow; }
    /// In a deep tree the nodes are dots.
    [[nodiscard]] bool hasLetters() const { return m_column >= m_diameter; }
    [[nodiscard]] bool shows(const TreeNode& node) const {
        return node.step <= m_step && node.row >= m_firstRow;
    }

    /// A node above the first row is at the top edge.
    [[nodiscard]] QPointF centreOf(const TreeNode& node) const {
        return m_room.topLeft() + QPointF(m_diameter / 2 + node.depth * m_column,
                                          std::max(0.0, node.row - m_firstRow + 0.5) * m_row);
    }

    [[nodiscard]] QRectF boxOf(const TreeNode& node) const {
        return squareAround(centreOf(node), hasLetters() ? m_diameter : std::max(m_column * 0.85, 3.0));
    }

    /// The step that the node, or the verdict beside it, stands for.
    [[nodiscard]] std::optional<int> stepAt(QPointF point) const {
        for (const TreeNode& node : m_tree.nodes()) {
            const QPointF offset = point - centreOf(node);
            if (!shows(node) || std::abs(offset.y()) > m_row / 2) {
                continue;
            }
            if (std::abs(offset.x()) <= std::min(m_column, m_diameter) / 2) {
                return node.step;
            }
            if (offset.x() > 0 && node.verdictStep > 0 && node.verdictStep <= m_step) {
                return node.verdictStep;
            }
        }
        return std::nullopt;
    }

private:
    const SearchTree& m_tree;
    int m_step;
    QRectF m_room;
    double m_textSize;
    bool m_hasTitle = false;
    double m_diameter = 0;
    double m_column = 0;
    double m_row = 0;
    int m_firstRow = 0;
};

std::optional<int> treeStepAt(const SearchModel& model, QPointF point, const Canvas& canvas, Moment moment) {
    if (!model.tree || model.state().settings.comparesRules) {
        return std::nullopt;
    }
    return TreeLayout(*model.tree, canvas, static_cast<int>(moment.step)).stepAt(point);
}

class SearchFigure final : public FigureOf<SearchModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::SearchFigure)

public:
    [[nodiscard]] FigurePlace placeIn(QSizeF room) const override {
        // The tree grows sideways, so it stands beside the board only where there is width for both.
        const bool needsWidth = !state().settings.comparesRules && room.width() < room.height() * 1.25;
        return needsWidth ? FigurePlace::below(0.36) : placeOfCard(room);
    }

    void paintSettled(QPainter& painter, const Canvas& canvas, StepNumber step) const override {
        if (state().settings.comparesRules) {
            drawNumberCard(painter, canvas, comparison());
            return;
        }
        const QRectF room = drawCard(painter, canvas);
        if (!model().tree) {
            return;
        }
        const auto done = static_cast<int>(step);
        const TreeLayout layout(*model().tree, canvas, done);
        const QString branches =
            tr("Branches %1 to %2")
                .arg(formatCount(layout.firstRow() + 1), formatCount(model().tree->rowsAt(done)));
        const QString title = layout.firstRow() == 0 ? tr("The tree of guesses") : branches;
        if (layout.hasTitle()) {
            drawLabel(painter, room, title,
                      inBold(layout.textSize(), canvas.theme.text, Qt::AlignLeft | Qt::AlignTop));
        }
        paintTree(painter, canvas, layout, done);
    }

    [[nodiscard]] QString toolTipAt(QPointF point, const Canvas& canvas, Moment moment) const override {
        const int step = treeStepAt(model(), point, canvas, moment).value_or(0);
        return step > 0 ? SearchWords::of(model().eventOf(step), model().palette()).sentence : QString();
    }

private:
    void paintTree(QPainter& painter, const Canvas& canvas, const TreeLayout& layout, int step) const {
        const std::vector<TreeNode>& nodes = model().tree->nodes();
        std::vector<bool> standing(nodes.size());
        for (int node = model().tree->nodeAt(step); node >= 0; node = nodes[node].parent) {
            standing[node] = true;
        }
        // The guesses that stand are painted last, so that their line is unbroken.
        for (const bool stands : {false, true}) {
            for (std::size_t index = 1; index < nodes.size(); ++index) {
                if (standing[index] == stands && layout.shows(nodes[index])) {
                    paintEdge(painter, canvas, layout, nodes[index], stands);
                }
            }
        }
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            if (layout.shows(nodes[index])) {
                paintNode(painter, canvas, layout, nodes[index], standing[index]);
                paintVerdict(painter, canvas, layout, nodes[index], step);
            }
        }
    }

    void paintEdge(QPainter& painter, const Canvas& canvas, const TreeLayout& layout, const TreeNode& node,
                   bool stands) const {
        const Theme& theme = canvas.theme;
        const QPointF from = layout.centreOf(model().tree->nodes()[node.parent]);
        const QPointF to = layout.centreOf(node);
        const double bend = std::min(to.y() - from.y(), (to.x() - from.x()) / 2);
        QPainterPath edge(from);
        edge.lineTo(from.x(), to.y() - bend);
        edge.quadTo({from.x(), to.y()}, {from.x() + bend, to.y()});
        edge.lineTo(to);
        QPen pen(stands ? theme.accent : mixed(theme.mutedText, theme.surface, 0.4),
                 canvas.textSize / (stands ? 5 : 10));
        if (model().eventOf(node.step).avoidable) {
            pen.setColor(theme.warning);
            pen.setStyle(Qt::DotLine);
        }
        painter.strokePath(edge, pen);
    }

    void paintNode(QPainter& painter, const Canvas& canvas, const TreeLayout& layout, const TreeNode& node,
                   bool stands) const {
        const Theme& theme = canvas.theme;
        const QRectF box = layout.boxOf(node);
        if (node.step == 0) {
            drawBox(painter, box, box.width() / 5, theme.surface, theme.accent, 2);
            return;
        }
        const int pair = model().eventOf(node.step).half.pair;
        const double fading = theme.dark ? 0.35 : 0.55;
        const QColor colour =
            mixed(model().palette().colourOf(pair, theme), theme.surface, stands ? 0 : fading);
        if (layout.hasLetters()) {
            drawEndDisc(painter, box, model().labelOf(pair), colour, canvas);
        } else {
            drawDisc(painter, box, colour);
        }
    }

    void paintVerdict(QPainter& painter, const Canvas& canvas, const TreeLayout& layout, const TreeNode& node,
                      int step) const {
        if (node.verdictStep == 0 || node.verdictStep > step) {
            return;
        }
        const SearchEventKind kind = model().eventOf(node.verdictStep).kind;
        const double text = layout.textSize();
        const QRectF box = layout.boxOf(node);
        const bool fresh = node.verdictStep == step;
        const QColor failure = fresh ? canvas.theme.bad : canvas.theme.mutedText;
        const QRectF beside(QPointF(box.right() + text * 0.3, box.center().y() - text),
                            QPointF(canvas.area.right(), box.center().y() + text));
        drawLabel(painter, beside, SearchWords::verdict(kind),
                  {text, kind == SearchEventKind::Solved ? canvas.theme.good : failure, alignedLeft, fresh});
    }

    [[nodiscard]] NumberCard comparison() const {
        const std::vector<SearchSize>& sizes = model().sizes;
        NumberCard page{tr("Nodes in the whole search"), {}};
        const int most = sizes.empty() ? 1 : std::ranges::max(sizes, {}, &SearchSize::nodes).nodes;
        for (const PruningRules rules : model().rulesToCompare()) {
            NumberRow row{SearchWords::nameOf(rules), QStringLiteral("…"), 0.0,
                          rules == state().settings.rules};
            if (const auto size = std::ranges::find(sizes, rules, &SearchSize::rules); size != sizes.end()) {
                row.value = formatCount(size->nodes) + (size->ended ? "" : "+");
                row.bar = static_cast<double>(size->nodes) / std::max(1, most);
            }
            page.rows.push_back(row);
        }
        return page;
    }
};

/// A click on the tree goes to that step.
struct SearchFigureInput final : SeekingInput<SearchModel> {
    [[nodiscard]] std::optional<StepNumber> stepAt(QPointF point, const Canvas& canvas,
                                                   Moment moment) const override {
        return treeStepAt(model(), point, canvas, moment);
    }
};

} // namespace

PuzzleView withSearchFigure(PuzzleView view) {
    return withParts<SearchModel, SearchFigure, SearchFigureInput>(std::move(view));
}

} // namespace triptych::ui::links
