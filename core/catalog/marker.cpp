#include "core/catalog/marker.h"

namespace triptych {
namespace {

using AnyChecker = std::variant<knights::Checker, links::Checker, hanoi::Checker>;

AnyChecker checkerOf(const knights::Puzzle& puzzle) {
    return knights::Checker(puzzle);
}

AnyChecker checkerOf(const links::Puzzle& puzzle) {
    return links::Checker(puzzle);
}

AnyChecker checkerOf(const hanoi::Puzzle& puzzle) {
    return hanoi::Checker(puzzle);
}

double fullMarksAt(std::size_t alternative) {
    constexpr std::array marks{knights::Checker::fullMarks, links::Checker::fullMarks,
                               hanoi::Checker::fullMarks};
    return marks[alternative];
}

} // namespace

Marker::Marker(const AnyPuzzle& puzzle)
    : m_checker(std::visit([](const auto& each) { return checkerOf(each); }, puzzle)) {}

AnyReview Marker::review(std::istream& answer) const {
    return std::visit([&](const auto& checker) { return AnyReview(checker.review(answer)); }, m_checker);
}

double Marker::fullMarks() const {
    return fullMarksAt(m_checker.index());
}

double scoreOf(const AnyReview& review) {
    return std::visit([](const auto& each) { return each.score; }, review);
}

bool hasFullMarks(const AnyReview& review) {
    return scoreOf(review) == fullMarksAt(review.index());
}

TextPlace placeOf(const AnyReview& review) {
    return std::visit([](const auto& each) { return each.place; }, review);
}

} // namespace triptych
