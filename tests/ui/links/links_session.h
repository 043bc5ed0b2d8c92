#pragma once

#include "ui/document/session.h"
#include "ui/puzzles/links/state.h"

#include <QFile>

/// Sessions of the connection grid, with no window.
namespace triptych::tests::grid {

[[nodiscard]] inline QString example(const QString& name) {
    QFile file(":/examples/links/" + name + ".txt");
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

[[nodiscard]] inline std::unique_ptr<ui::Session> opened(const ui::Snapshot& snapshot) {
    auto session = std::make_unique<ui::Session>(snapshot);
    session->waitUntilIdle();
    return session;
}

[[nodiscard]] inline std::unique_ptr<ui::Session> opened(const ui::SavedState& saved, const QString& view) {
    return opened(ui::readSnapshot("links", saved, view).value());
}

[[nodiscard]] inline const ui::links::LinksState& stateOf(const ui::Session& session) {
    return dynamic_cast<const ui::links::LinksState&>(session.state());
}

} // namespace triptych::tests::grid
