#include "ochimono/engine/classic/descent.hpp"

#include "ochimono/engine/bot/skyline.hpp"
#include "ochimono/tetris/classic.hpp"

#include <limits>
#include <utility>

namespace ochimono::engine::classic {
namespace {

using tetris::Classic;
using tetris::Kind;

constexpr int lane_width = 16;
constexpr int overhang = 2; // of a piece's box, past the left wall and under the floor
constexpr int for_ever = std::numeric_limits<int>::max();

constexpr std::uint64_t spot_of(int rotation, int x) {
    return std::uint64_t{1} << (rotation * lane_width + x + overhang);
}

int rotation_in(std::uint64_t spot) {
    return std::countr_zero(spot) / lane_width;
}

int x_in(std::uint64_t spot) {
    return std::countr_zero(spot) % lane_width - overhang;
}

int rotations_of(Kind kind) {
    return kind == Kind::O ? 1 : kind == Kind::I || kind == Kind::S || kind == Kind::Z ? 2 : 4;
}

/// For each of Classic's shapes, the placement that covers it when its box is at the origin.
const auto& twins() {
    static const auto table = [] {
        std::array<std::array<Placement, 4>, tetris::all_kinds.size()> found{};
        for (const Kind kind : tetris::all_kinds) {
            for (int rotation = 0; rotation < 4; ++rotation) {
                found[index_of(kind)][rotation] =
                    *Placement::covering(kind, Classic::shape_table()[index_of(kind)][rotation]);
            }
        }
        return found;
    }();
    return table;
}

Placement placement_at(Kind kind, int rotation, Point anchor) {
    Placement placement = twins()[index_of(kind)][rotation];
    placement.x = static_cast<std::int8_t>(placement.x + anchor.x);
    placement.y = static_cast<std::int8_t>(placement.y + anchor.y);
    return placement;
}

} // namespace

Descent::Descent(const Board& board, Kind kind, Pace pace, int wait)
    : pace_(pace), entry_{.x = Classic::spawned(kind).anchor.x, .wait = wait},
      rotations_(rotations_of(kind)) {
    std::array<unsigned, rows + 4> empty{};
    std::fill(empty.begin() + overhang, empty.end(), ((1U << Board::width) - 1) << overhang);
    for (int x = 0; x < Board::width; ++x) {
        for (RowSet rest = board.columns[x] & rows_below(tetris::visible_rows); rest != 0; rest &= rest - 1) {
            empty[std::countr_zero(rest) + overhang] ^= 1U << (x + overhang);
        }
    }
    for (int rotation = 0; rotation < rotations_; ++rotation) {
        const tetris::Shape& cells = Classic::shape_table()[index_of(kind)][rotation];
        for (int row = 1; row < rows; ++row) {
            unsigned fits = ~0U;
            for (const Point cell : cells) {
                fits &= empty[row + cell.y] >> cell.x;
            }
            free_[row] |= Spots{fits} << (rotation * lane_width);
        }
    }
    const Flood all = flood(entry_, for_ever);
    for (int row = 1; row < rows; ++row) {
        for (Spots rest = all.locked[row]; rest != 0 && placements_.size() < 64; rest &= rest - 1) {
            placements_.push_back(placement_at(kind, rotation_in(rest), {x_in(rest), row - overhang}));
            resting_.push_back({row, rest & -rest});
        }
    }
}

// A frame shifts, then turns, then falls. A rotation that a piece lacks is never free, so turns wrap rightly.
Descent::Flood Descent::flood(const Falling& from, int until) const {
    Flood result;
    std::array<Spots, 32> due{}; // by frame, in a ring
    int row = row_at(from.frame);
    int falls_in = pace_.frames_a_row - from.frame % pace_.frames_a_row;
    Spots ready = 0;
    Spots alive = due[(from.frame + from.wait) % 32] = spot_of(from.rotation, from.x) & free_[row];
    int frame = from.frame;
    for (; frame < until && alive != 0; ++frame) {
        ready |= std::exchange(due[frame % 32], 0);
        const Spots shifted = (ready | ready << 1 | ready >> 1) & free_[row];
        const Spots tapped =
            (shifted | std::rotl(shifted, lane_width) | std::rotr(shifted, lane_width)) & free_[row];
        due[(frame + pace_.gap) % 32] |= tapped & ~ready;
        alive |= tapped;
        if (--falls_in == 0) {
            falls_in = pace_.frames_a_row;
            result.locked[row] = alive & ~free_[row - 1];
            --row;
            alive &= free_[row];
            ready &= free_[row];
            for (int ahead = 1; result.locked[row + 1] != 0 && ahead <= std::max(pace_.gap, from.wait);
                 ++ahead) {
                due[(frame + ahead) % 32] &= free_[row];
            }
        }
    }
    for (int wait = 0; alive != 0; ++wait) {
        result.waiting[wait] = (ready | due[(frame + wait) % 32]) & alive;
        alive &= ~result.waiting[wait];
    }
    return result;
}

Descent::Targets Descent::targets_in(const Flood& flooded) const {
    Targets targets = 0;
    for (std::size_t index = 0; index < resting_.size(); ++index) {
        targets |=
            (flooded.locked[resting_[index].row] & resting_[index].spot) != 0 ? Targets{1} << index : 0;
    }
    return targets;
}

Descent::Targets Descent::targets_from(const Falling& piece) const {
    return targets_in(flood(piece, for_ever));
}

std::vector<Descent::Plan> Descent::plans() const {
    const Flood early = flood(entry_, pace_.reaction);
    std::vector<Plan> found;
    for (Targets rest = targets_in(early); rest != 0; rest &= rest - 1) {
        found.push_back({entry_, rest & -rest});
    }
    // The plan that takes no tap comes first, so that an equal one does not displace it.
    const Spots unmoved = spot_of(entry_.rotation, entry_.x);
    for (const Spots group : {unmoved, ~unmoved}) {
        for (int wait = 0; wait <= std::max(pace_.gap, entry_.wait); ++wait) {
            for (Spots rest = early.waiting[wait] & group; rest != 0; rest &= rest - 1) {
                const Falling then{rotation_in(rest), x_in(rest), pace_.reaction, wait};
                const Targets targets = targets_from(then);
                if (std::ranges::none_of(
                        found, [&](const Plan& other) { return (targets & ~other.targets) == 0; })) {
                    found.push_back({then, targets});
                }
                if (std::popcount(targets) == std::ssize(placements_)) {
                    return found;
                }
            }
        }
    }
    return found;
}

// Of the taps that keep the goal in reach, it takes the one that ends nearest to it, and no tap if none
// helps.
Tap Descent::best_tap(const Falling& piece, Spots goal, auto keeps_goal) const {
    const Spots free = free_[row_at(piece.frame)];
    Tap best;
    int least = for_ever;
    for (const int shift : {0, -1, 1}) {
        for (const int turn : {0, 1, -1}) {
            const bool taps = shift != 0 || turn != 0;
            const Falling after{(piece.rotation + turn + rotations_) % rotations_, piece.x + shift,
                                piece.frame, taps ? pace_.gap : std::max(piece.wait, 1)};
            const int turns_left = std::abs(rotation_in(goal) - after.rotation);
            const int distance =
                std::abs(x_in(goal) - after.x) + std::min(turns_left, rotations_ - turns_left);
            if ((!taps || piece.wait == 0) && distance < least && after.x >= -overhang &&
                (free & spot_of(piece.rotation, after.x)) != 0 && keeps_goal(after)) {
                best = {shift, turn};
                least = distance;
            }
        }
    }
    return best;
}

Tap Descent::steer(const Falling& piece, const Plan& plan) const {
    if (std::has_single_bit(plan.targets)) {
        return steer(piece, std::countr_zero(plan.targets));
    }
    const Spots goal = spot_of(plan.then.rotation, plan.then.x);
    return best_tap(piece, goal, [&](const Falling& after) {
        const Flood early = flood(after, plan.then.frame);
        return std::ranges::any_of(std::span(early.waiting).first(plan.then.wait + 1),
                                   [&](Spots spots) { return (spots & goal) != 0; });
    });
}

Tap Descent::steer(const Falling& piece, std::size_t target) const {
    return best_tap(piece, resting_[target].spot,
                    [&](const Falling& after) { return (targets_from(after) >> target & 1) != 0; });
}

int lock(Board& board, const Placement& placement) {
    board.lock(placement);
    for (RowSet& column : board.columns) {
        column &= rows_below(tetris::visible_rows);
    }
    return board.remove_rows(board.full_rows());
}

} // namespace ochimono::engine::classic
