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

    [[nodiscard]] static FigurePlace right(double part) { return {Side::Right, part}; }
    [[nodiscard]] static FigurePlace below(double part) { return {Side::Below, part}; }

    /// The board's part of `room`, and the figure's.
    [[nodiscard]] std::pair<QRectF, QRectF> split(const QRectF& room) const;

    friend bool operator==(const FigurePlace&, const FigurePlace&) = default;
};

/// A second picture, such as a call tree, which shares the board's room.
class FigurePainter : public ViewPainter {
public:
    /// `room` is what the board and the figure have between them.
    [[nodiscard]] virtual FigurePlace placeIn(QSizeF room) const = 0;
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

/// The base class of a view's part. `Base` is one of the interfaces, or a part that several views share.
/// Only an input handler may change the model.
template <typename Model, typename Base>
class PartOf : public Base {
public:
    /// `withParts` calls this before anything else is asked of the part.
    void attach(Model& shared) {
        m_model = &shared;
        if constexpr (requires { Base::attach(shared); }) {
            Base::attach(shared);
        }
    }

protected:
    using Access = std::conditional_t<std::derived_from<Base, InputHandler>, Model, const Model>;

    [[nodiscard]] Access& model() const { return *m_model; }
    [[nodiscard]] const auto& state() const { return m_model->state(); }

private:
    Access* m_model = nullptr;
};

template <typename Model>
using NarrationOf = PartOf<Model, Narration>;
template <typename Model>
using PainterOf = PartOf<Model, ViewPainter>;
template <typename Model>
using FigureOf = PartOf<Model, FigurePainter>;
template <typename Model>
using InputOf = PartOf<Model, InputHandler>;
template <typename Model>
using CodeTraceOf = PartOf<Model, CodeTrace>;

/// Adds parts to a view of a `Model`, each in the place that its base class says. An input handler that is
/// added after the figure is the figure's.
template <typename Model, typename... Parts>
[[nodiscard]] PuzzleView withParts(PuzzleView view) {
    const auto add = [&view]<typename Part>(std::unique_ptr<Part> part) {
        part->attach(dynamic_cast<Model&>(*view.model));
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
    (add(std::make_unique<Parts>()), ...);
    return view;
}

template <typename Model, typename... Parts>
[[nodiscard]] PuzzleView makeView() {
    return withParts<Model, Parts...>({std::make_unique<Model>()});
}

} // namespace triptych::ui
