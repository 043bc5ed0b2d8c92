#include "core/links/solver/bands/region_ball.h"

#include <algorithm>

namespace triptych::links::solver {

RegionBall RegionBall::at(Word word) {
    RegionBall ball;
    ball.m_word = std::move(word);
    ball.m_radius = 0;
    return ball;
}

RegionBall RegionBall::astride(Word word) {
    RegionBall ball = at(std::move(word));
    ball.m_isMidway = true;
    ball.m_radius = 1;
    return ball;
}

void RegionBall::moveAcross(char16_t band) {
    if (m_word.empty() || m_word.front() != band) {
        m_word.insert(m_word.begin(), band);
    } else if (depth() > 1) {
        m_word.erase(m_word.begin());
    }
}

bool RegionBall::intersect(const RegionBall& other) {
    const auto common = static_cast<int>(std::ranges::mismatch(m_word, other.m_word).in1 - m_word.begin());
    const int fork = std::min({2 * common, depth(), other.depth()});
    const int distance = depth() + other.depth() - 2 * fork;
    if (distance + m_radius <= other.m_radius) {
        return false;
    }
    if (distance + other.m_radius <= m_radius) {
        *this = other;
        return true;
    }
    const int radius = (m_radius + other.m_radius - distance) / 2;
    const int shift = m_radius - radius;
    if (radius >= 0 && shift <= depth() - fork) {
        cutTo(depth() - shift);
    } else if (radius >= 0) {
        m_word = other.m_word;
        cutTo(other.depth() - (distance - shift));
    }
    m_radius = radius;
    return true;
}

void RegionBall::shrinkToRegion() {
    cutTo(depth() - depth() % 2);
    m_radius = 0;
}

void RegionBall::cutTo(int depth) {
    m_word.resize((depth + 1) / 2);
    m_isMidway = depth % 2 == 1;
}

} // namespace triptych::links::solver
