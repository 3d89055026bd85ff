#include "ochimono/engine/movegen/movegen.hpp"

#include "flood.hpp"
#include "low_plane.hpp"
#include "movegen_avx2.hpp"

#include <algorithm>
#include <span>

namespace ochimono::engine {
namespace {

using tetris::Kicks;
using tetris::Kind;

/// The whole field, as pairs of columns: every x86-64 and ARM64 processor has registers of that size.
struct TallPlane {
    using Pair = RowSet __attribute__((vector_size(16)));
    static constexpr int rows = 64;
    static constexpr int pair_count = Board::width / 2;

    std::array<Pair, pair_count> pairs;

    template <class Make>
    static TallPlane made_of(Make make) {
        return {{make(0), make(1), make(2), make(3), make(4)}};
    }

    static TallPlane of(const Board& board) {
        return made_of([&](int i) {
            Pair bits{__builtin_bswap64(board.columns[2 * i]), __builtin_bswap64(board.columns[2 * i + 1])};
            bits = (bits & 0x0F0F0F0F0F0F0F0F) << 4 | (bits >> 4 & 0x0F0F0F0F0F0F0F0F);
            bits = (bits & 0x3333333333333333) << 2 | (bits >> 2 & 0x3333333333333333);
            return (bits & 0x5555555555555555) << 1 | (bits >> 1 & 0x5555555555555555);
        });
    }

    static TallPlane area(Point first, Point last) {
        const RowSet bits = (~RowSet{} >> first.y) & (~RowSet{} << (rows - 1 - last.y));
        const auto column = [&](int x) { return x >= first.x && x <= last.x ? bits : 0; };
        return made_of([&](int i) { return Pair{column(2 * i), column(2 * i + 1)}; });
    }

    TallPlane operator&(const TallPlane& other) const {
        return made_of([&](int i) { return pairs[i] & other.pairs[i]; });
    }
    TallPlane operator|(const TallPlane& other) const {
        return made_of([&](int i) { return pairs[i] | other.pairs[i]; });
    }
    TallPlane operator+(const TallPlane& other) const {
        return made_of([&](int i) { return pairs[i] + other.pairs[i]; });
    }
    [[nodiscard]] TallPlane without(const TallPlane& other) const {
        return made_of([&](int i) { return pairs[i] & ~other.pairs[i]; });
    }
    [[nodiscard]] bool any() const {
        const Pair all = pairs[0] | pairs[1] | pairs[2] | pairs[3] | pairs[4];
        return (all[0] | all[1]) != 0;
    }
    [[nodiscard]] TallPlane raised(int y) const {
        const int up = std::max(y, 0);
        return made_of([&](int i) { return pairs[i] >> up << (up - y); });
    }

    [[nodiscard]] TallPlane sideways(int x) const {
        TallPlane moved = *this;
        for (; x > 0; --x) {
            moved = made_of([&](int i) { return moved.straddling(i - 1); });
        }
        for (; x < 0; ++x) {
            moved = made_of([&](int i) { return moved.straddling(i); });
        }
        return moved;
    }

    /// The second column of one pair and the first of the next.
    [[nodiscard]] Pair straddling(int i) const {
        return __builtin_shufflevector(i >= 0 ? pairs[i] : Pair{}, i + 1 < pair_count ? pairs[i + 1] : Pair{},
                                       1, 2);
    }

    [[nodiscard]] std::size_t size() const {
        std::size_t count = 0;
        for_each([&](Point) { ++count; });
        return count;
    }

    template <class Visit>
    void for_each(Visit visit) const {
        for (int x = 0; x < Board::width; ++x) {
            for (RowSet rest = pairs[x / 2][x % 2]; rest != 0; rest &= rest - 1) {
                visit(Point{x, rows - 1 - std::countr_zero(rest)});
            }
        }
    }
};

[[gnu::noinline]] std::size_t search_tall(const Board& board, Kind kind, Kicks kicks, bool spins,
                                          Placement* list) {
    const Geometry& piece = geometries[geometry_index(kind, kicks)];
    const bool open_sky = !board.is_narrow() && board.stack_height() <= open_sky_height;
    const TallPlane ceiling = TallPlane::area({0, Board::height}, {Board::width - 1, TallPlane::rows - 1});
    Flood flood(piece, open_sky ? TallPlane::of(board) : TallPlane::of(board) | ceiling);
    if (open_sky) {
        flood.start_from_sky();
    } else if (const auto entered = entering(board, kind)) {
        flood.start_from(*entered);
    } else {
        return 0;
    }
    Landings<TallPlane> landings;
    flood.finish(spins, landings);
    return list == nullptr ? landings.size() : landings.list(piece, list);
}

std::size_t generate(const Board& board, Kind kind, Kicks kicks, Listing listing, Placement* list) {
    if (board.is_narrow() || board.used_rows() >> low_stack_height != 0) {
        return search_tall(board, kind, kicks, listing.spins, list);
    }
#ifdef __x86_64__
    if (listing.vectors && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
        return avx2::generate(board, kind, kicks, listing.spins, list);
    }
#endif
    return low_searches<PortableLowPlane>[geometry_index(kind, kicks)](board, listing.spins, list);
}

bool fits_on(const Board& board, const tetris::Piece& piece) {
    return std::ranges::all_of(piece.cells(), [&](Point cell) { return board.is_free(cell); });
}

// A place that a piece cannot slide out of is one that it cannot slide into. So it came by a turn, unless it
// entered there, and the flood need not know how. Most placements are open above, so that is tried first.
void mark_stuck(const Board& board, Spin spin, std::span<Placement> placements) {
    for (Placement& placement : placements) {
        const tetris::Piece piece = placement.piece();
        const auto slides = [&](Point way) { return fits_on(board, moved(piece, way)); };
        if (placement.spin == Spin::none && !slides({0, 1}) && !slides({-1, 0}) && !slides({1, 0}) &&
            piece != entering(board, piece.kind)) {
            placement.spin = spin;
        }
    }
}

} // namespace

Placements::Placements(const Board& board, Kind kind, Kicks kicks, Listing listing)
    : size_(generate(board, kind, kicks, listing, list_.data())) {
    if (listing.other_spins != tetris::OtherSpins::none && listing.spins) {
        mark_stuck(board, tetris::srs::spin_when_stuck(kind, listing.other_spins), {list_.data(), size_});
    }
}

std::size_t count_placements(const Board& board, Kind kind, Kicks kicks, Listing listing) {
    return generate(board, kind, kicks, listing, nullptr);
}

std::optional<tetris::Piece> entering(const Board& board, Kind kind) {
    const tetris::Piece high = tetris::srs::spawned(kind);
    const tetris::Piece low = moved(high, {0, -1});
    if (!fits_on(board, high)) {
        return std::nullopt;
    }
    return fits_on(board, low) ? low : high;
}

} // namespace ochimono::engine
