#pragma once

#include "ui/view/code_trace.h"
#include "ui/view/input_handler.h"
#include "ui/view/view_model.h"
#include "ui/view/view_painter.h"

namespace triptych::ui {

/// Where a figure stands beside the board, until the person drags the divider.
struct FigurePlace {
    enum class Side { Right, Below };

    Side side = Side::Right;
    /// Its part of the width or height.
    double share = 0.4;

    /// The board's part of `room`, and the figure's.
    [[nodiscard]] std::pair<QRectF, QRectF> split(const QRectF& room) const;

    friend bool operator==(const FigurePlace&, const FigurePlace&) = default;
};

/// A second picture, such as a call tree, which shares the board's room.
class FigurePainter : public ViewPainter {
public:
    /// Nothing hides the figure. `room` is what the board and the figure have between them.
    [[nodiscard]] virtual std::optional<FigurePlace> placeIn(QSizeF room) const = 0;
};

/// One view of a puzzle. Its parts share the model, and none of them knows the session.
struct PuzzleView {
    std::unique_ptr<ViewModel> model;
    std::unique_ptr<Narration> narration{};
    std::unique_ptr<ViewPainter> painter{};
    std::unique_ptr<InputHandler> input = std::make_unique<InputHandler>();
    /// Null in most views.
    std::unique_ptr<FigurePainter> figure{};
    std::unique_ptr<InputHandler> figureInput = std::make_unique<InputHandler>();
    /// Null unless the view shows an algorithm.
    std::unique_ptr<CodeTrace> code{};
};

// The base classes of a view's parts.
template <typename Model>
using NarrationOf = ModelReader<Narration, Model>;
template <typename Model>
using PainterOf = ModelReader<ViewPainter, Model>;
template <typename Model>
using FigureOf = ModelReader<FigurePainter, Model>;
template <typename Model>
using CodeTraceOf = ModelReader<CodeTrace, Model>;

/// The base class of an input handler, the only part that may change the model.
template <typename Model>
class InputOf : public InputHandler {
public:
    explicit InputOf(Model& model) : m_model(model) {}

protected:
    [[nodiscard]] Model& model() const { return m_model; }
    [[nodiscard]] const auto& state() const { return m_model.state(); }

private:
    Model& m_model;
};

/// Makes a view from its model and its parts, each constructed from the model and placed by its base class.
/// An input handler listed after the figure is the figure's.
template <typename Model, typename... Parts>
[[nodiscard]] PuzzleView makeView() {
    auto owned = std::make_unique<Model>();
    Model& model = *owned;
    PuzzleView view{std::move(owned)};
    const auto add = [&view]<typename Part>(std::unique_ptr<Part> part) {
        if constexpr (std::derived_from<Part, Narration>) {
            view.narration = std::move(part);
        } else if constexpr (std::derived_from<Part, FigurePainter>) {
            view.figure = std::move(part);
        } else if constexpr (std::derived_from<Part, ViewPainter>) {
            view.painter = std::move(part);
        } else if constexpr (std::derived_from<Part, CodeTrace>) {
            view.code = std::move(part);
        } else {
            (view.figure ? view.figureInput : view.input) = std::move(part);
        }
    };
    (add(std::make_unique<Parts>(model)), ...);
    return view;
}

} // namespace triptych::ui
