#pragma once

#include <string>

namespace triptych::links::solver {

/// The bands crossed on a walk, in order, each named by its pair. Crossing a band twice running is not
/// crossing it at all, so these words form a tree, whose nodes are the regions between bands.
using Word = std::u16string;

/// The regions that lie within some distance of a point of that tree. Lengths count half crossings.
class RegionBall {
public:
    /// Every region.
    RegionBall() = default;
    /// The region that the word leads to.
    [[nodiscard]] static RegionBall at(Word word);
    /// The two regions on either side of the last band of the word.
    [[nodiscard]] static RegionBall astride(Word word);

    [[nodiscard]] bool isEmpty() const { return m_radius < 0; }
    /// Meaningful once the ball is one region.
    [[nodiscard]] const Word& word() const { return m_word; }

    /// Names the same regions from a place that is reached by crossing `band`.
    void moveAcross(char16_t band);
    /// Takes in the regions one band further.
    void grow() { m_radius += 2; }
    /// In a tree, two balls meet in a ball. Gives true if this one shrank.
    bool intersect(const RegionBall& other);
    /// Keeps one region, at the centre or beside it.
    void shrinkToRegion();

private:
    static constexpr int unbounded = 1 << 20;

    [[nodiscard]] int depth() const { return 2 * static_cast<int>(m_word.size()) - (m_isMidway ? 1 : 0); }
    void cutTo(int depth);

    Word m_word;
    /// The centre lies on the word's last band, not beyond it.
    bool m_isMidway = false;
    int m_radius = unbounded;
};

} // namespace triptych::links::solver
