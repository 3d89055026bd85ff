#include "ochimono/engine/movegen.hpp"

#include <algorithm>

namespace ochimono::engine {
namespace {

using tetris::Kind;
using tetris::Turn;
namespace srs = tetris::srs;

constexpr int margin = 4;
using Plane = std::array<RowSet, Board::width + 2 * margin>;

RowSet raised(RowSet rows, int by) {
    return by >= 0 ? rows << by : rows >> -by;
}

} // namespace

Placements::Placements(const Board& board, Kind kind, tetris::Kicks kicks) {
    const auto start = entering(board, kind);
    if (!start) {
        return;
    }
    Plane free{};
    for (int x = 0; x < Board::width; ++x) {
        free[x + margin] = (~board.columns[x] & ((RowSet{1} << Board::height) - 1)) << margin;
    }
    const auto& shapes = srs::shapes[index_of(kind)];
    std::array<Plane, 4> fit{};
    std::array<Plane, 4> seen{};
    std::array<Plane, 4> turned{};
    std::array<Plane, 4> fifth{};
    for (int r = 0; r < 4; ++r) {
        for (int x = 2; x < 13; ++x) {
            fit[r][x] = ~RowSet{};
            for (const Point cell : shapes[r]) {
                fit[r][x] &= free[x + cell.x] >> cell.y;
            }
        }
    }
    std::array<std::array<Plane, 4>, 3> by_spin{};
    std::uint64_t open = 0;
    const auto reach = [&](int r, int x, RowSet rows) {
        if ((rows & ~seen[r][x]) != 0) {
            seen[r][x] |= rows;
            open |= std::uint64_t{1} << (r * 16 + x);
        }
    };
    reach(0, start->anchor.x + margin, RowSet{1} << (start->anchor.y + margin));
    by_spin[0] = seen;
    while (open != 0) {
        const int r = std::countr_zero(open) / 16;
        const int x = std::countr_zero(open) % 16;
        open &= open - 1;
        RowSet here = seen[r][x];
        RowSet through = fit[r][x];
        for (int step = 1; step < 64; step *= 2) {
            here |= here >> step & through;
            through &= through >> step;
        }
        seen[r][x] = here;
        reach(r, x - 1, here & fit[r][x - 1]);
        reach(r, x + 1, here & fit[r][x + 1]);
        for (const Turn turn : {Turn::cw, Turn::ccw, Turn::half}) {
            const int to = rotation_after(r, turn);
            RowSet left = here;
            int test = 0;
            for (const Point kick : srs::kicks_for(kicks, kind, r, turn).tests()) {
                const RowSet landed = raised(left, kick.y) & fit[to][x + kick.x];
                reach(to, x + kick.x, landed);
                (test++ == 4 && turn != Turn::half ? fifth : turned)[to][x + kick.x] |= landed;
                left &= ~raised(landed, -kick.y);
            }
        }
    }
    for (int r = 0; r < 4; ++r) {
        for (int x = 2; x < 13; ++x) {
            const RowSet resting = seen[r][x] & ~(fit[r][x] << 1);
            const std::array corner{~free[x] >> 2, ~free[x + 2] >> 2, ~free[x + 2], ~free[x]};
            const RowSet front = corner[r] & corner[(r + 1) % 4];
            const RowSet three = kind != Kind::T ? 0
                                                 : (corner[0] & corner[1] & (corner[2] | corner[3])) |
                                                       (corner[2] & corner[3] & (corner[0] | corner[1]));
            by_spin[0][r][x] =
                resting & (by_spin[0][r][x] | ~three | seen[r][x] >> 1 | seen[r][x - 1] | seen[r][x + 1]);
            by_spin[1][r][x] = resting & three & turned[r][x] & ~front;
            by_spin[2][r][x] = resting & three & (fifth[r][x] | (turned[r][x] & front));
            for (int spin = 0; spin < 3; ++spin) {
                for (RowSet rows = by_spin[spin][r][x]; rows != 0; rows &= rows - 1) {
                    const Placement found{
                        kind, static_cast<std::uint8_t>(r), static_cast<std::int8_t>(x - margin),
                        static_cast<std::int8_t>(std::countr_zero(rows) - margin), static_cast<Spin>(spin)};
                    const bool may_repeat =
                        kind == Kind::O ? r > 0
                                        : r > 1 && (kind == Kind::I || kind == Kind::S || kind == Kind::Z);
                    if (!may_repeat ||
                        std::none_of(begin(), end(), [&](const Placement& p) { return p.same_as(found); })) {
                        list_[size_++] = found;
                    }
                }
            }
        }
    }
}

std::optional<tetris::Piece> entering(const Board& board, Kind kind) {
    const auto fits = [&](const tetris::Piece& piece) {
        return std::ranges::all_of(piece.cells(), [&](Point cell) { return board.is_free(cell); });
    };
    const tetris::Piece high = srs::spawned(kind);
    const tetris::Piece low = moved(high, {0, -1});
    if (!fits(high)) {
        return std::nullopt;
    }
    return fits(low) ? low : high;
}

} // namespace ochimono::engine
