#include "ochimono/engine/bot/evaluation.hpp"

#include "ochimono/engine/bot/skyline.hpp"

#include <cstdlib>

namespace ochimono::engine {
namespace {

using game::Aim;
using tetris::Kind;

constexpr int width = Board::width;

// Each `see_` function tells a tally what it finds. One tally sums the weights; the other makes a list.
struct Sum {
    const Weights* weights;
    int total = 0;

    void operator()(int index, int amount = 1) { total += (*weights)[index] * amount; }
};

struct List {
    std::vector<Feature> features;

    void operator()(int index, int amount = 1) {
        if (amount != 0) {
            features.push_back({index, amount});
        }
    }
};

int wait_class(int pieces) {
    constexpr std::array classes{0, 0, 1, 1, 2, 2, 2, 3};
    return classes[std::min(pieces, 7)];
}

void see_danger(const SearchState& state, const Skyline& skyline, auto& tally) {
    const int lift = state.risen + state.incoming;
    const int top = state.board.stack_height() + lift;
    const int centre =
        std::max({skyline.height(3), skyline.height(4), skyline.height(5), skyline.height(6)}) + lift;
    for (int mark = 0; mark < terms::height.columns && top > terms::height_marks[mark]; ++mark) {
        tally(terms::height[mark], top - terms::height_marks[mark]);
        tally(terms::centre_height[mark], std::max(0, centre - terms::height_marks[mark]));
    }
    tally(terms::incoming.at(), state.incoming);
    tally(terms::risen.at(), state.risen);
}

void see_streaks(const SearchState& state, auto& tally) {
    if (state.hold == Kind::T) {
        tally(terms::held_t[wait_class(state.t_wait)]);
    }
    tally(terms::back_to_back.at(), state.back_to_back > 0 ? 1 : 0);
    tally(terms::combo[state.combo]);
}

void see_perfect_clear(const Skyline& skyline, auto& tally) {
    if (const auto pieces = pieces_to_empty(skyline.board(), terms::perfect.columns - 1)) {
        RowSet holes = 0;
        for (int x = 0; x < width; ++x) {
            holes |= skyline.holes(x);
        }
        tally(terms::perfect.at(holes == 0 ? 0 : 1, *pieces));
    }
}

// A slot looks like a mess of holes, so the rest of the evaluation sees the board as it will be after the
// spin.
void see_slots(const SearchState& state, Skyline& skyline, auto& tally) {
    const auto first = find_slot(skyline);
    if (!first) {
        return;
    }
    const int wait = state.hold == Kind::T ? 0 : 1 + wait_class(state.t_wait);
    tally((first->upright ? terms::triple_slot : terms::double_slot).at(first->lines, wait));
    tally(terms::slot_gaps.at(first->upright ? 1 : 0, first->gaps));
    skyline.place(first->placement);
    if (const auto second = find_slot(skyline)) {
        tally(terms::second_slot.at(second->upright ? 1 : 0, second->lines));
        skyline.place(second->placement);
    }
}

void see_well(const Skyline& skyline, const Gaps& gaps, auto& tally) {
    int well = 0;
#pragma GCC unroll 10
    for (int x = 1; x < width; ++x) {
        well = skyline.height(x) < skyline.height(well) ? x : well;
    }
    const int floor = skyline.height(well);
    const int ready = std::countr_one(gaps.rows_lacking_one() >> floor);
    tally(terms::well.at(std::min(well, width - 1 - well), ready));
    tally(terms::well_depth.at(ready, std::min(skyline.height(well - 1), skyline.height(well + 1)) - floor));

    int steps = 0;
    int squares = 0;
#pragma GCC unroll 10
    for (int x = 0; x + 2 < width; ++x) {
        const int step =
            std::abs(skyline.height(x < well ? x : x + 1) - skyline.height(x + (x + 1 < well ? 1 : 2)));
        steps += step;
        squares += std::min(step * step, 49);
    }
    tally(terms::bumps[0], steps);
    tally(terms::bumps[1], squares);
}

// A shape and its mirror image share one weight.
void see_surface(const Skyline& skyline, auto& tally) {
    std::array<int, width - 1> steps{};
#pragma GCC unroll 10
    for (int x = 0; x + 1 < width; ++x) {
        steps[x] = std::clamp(skyline.height(x + 1) - skyline.height(x), -4, 4);
    }
#pragma GCC unroll 10
    for (int x = 0; x < 4; ++x) {
        tally(terms::two_steps.first + x * 81 + (4 + steps[x]) * 9 + 4 + steps[x + 1]);
        tally(terms::two_steps.first + x * 81 + (4 - steps[8 - x]) * 9 + 4 - steps[7 - x]);
    }
#pragma GCC unroll 10
    for (int& step : steps) {
        step = std::clamp(step, -3, 3);
    }
    constexpr int flat = terms::three_steps.first + 3 * 49 + 3 * 7 + 3;
#pragma GCC unroll 10
    for (int x = 0; x + 3 < width; ++x) {
        tally(flat + std::min(steps[x] * 49 + steps[x + 1] * 7 + steps[x + 2],
                              -steps[x + 2] * 49 - steps[x + 1] * 7 - steps[x]));
    }
}

// Going down, each layer is charged only for the rows that the layers above it do not need cleared already.
void see_layers(const Skyline& skyline, const Gaps& gaps, RowSet lids, auto& tally) {
    RowSet charged = 0;
    for (int layer = 0; layer < terms::cover.rows && lids != 0; ++layer) {
        const int y = std::bit_width(lids) - 1;
        lids &= rows_below(y);
        RowSet cover = 0;
        RowSet shaft = 0;
#pragma GCC unroll 10
        for (int x = 0; x < width; ++x) {
            const RowSet holes = skyline.holes(x);
            const RowSet if_here = -(holes >> y & 1);
            cover |= skyline.board().columns[x] & if_here;
            shaft |= holes & if_here;
        }
        cover &= ~rows_below(y) & ~charged;
        const int ready = std::countl_one((shaft & gaps.rows_lacking_one()) << (63 - y));
        charged |= cover | (rows_below(y + 1) & ~rows_below(y + 1 - std::max(ready, 1)));
        tally(terms::cover.at(layer, count_rows(cover)));
        tally(terms::cover_gaps[layer], gaps.in(cover));
        tally(terms::shaft.at(layer, ready));
    }
}

// Gives the rows that hold the top of a hole. Those under `floor` are left out.
RowSet see_holes(const Skyline& skyline, int floor, auto& tally) {
    RowSet any_rows = 0;
    RowSet sealed_rows = 0;
    RowSet lids = 0;
#pragma GCC unroll 10
    for (int x = 0; x < width; ++x) {
        const RowSet holes = skyline.holes(x) & ~rows_below(floor);
        if (holes == 0) {
            continue;
        }
        const int left = skyline.height(x - 1);
        const int right = skyline.height(x + 1);
        const RowSet sealed = holes & rows_below(std::min(left, right));
        const RowSet wide_open = holes & ~rows_below(std::min(std::max(left, skyline.height(x - 2)),
                                                              std::max(right, skyline.height(x + 2))));
        tally(terms::holes[0], count_rows(wide_open));
        tally(terms::holes[1], count_rows(holes & ~sealed & ~wide_open));
        tally(terms::holes[2], count_rows(sealed));
        any_rows |= holes;
        sealed_rows |= sealed;
        lids |= holes & ~(holes >> 1);
    }
    tally(terms::hole_rows[0], count_rows(any_rows));
    tally(terms::hole_rows[1], count_rows(sealed_rows));
    tally(terms::layers.at(), count_rows(lids));
    return lids;
}

// The player's own rows that must go before a column is open: those in it, and those over their holes.
RowSet rows_in_the_way(const Skyline& skyline, int column, int floor, RowSet lids) {
    RowSet rows = skyline.column(column) & ~rows_below(floor);
    for (int x = 0; x < width && rows != 0 && lids != 0; ++x) {
        const RowSet holes = skyline.holes(x) & rows;
        const RowSet from_lowest = holes | -holes;
        rows |= skyline.column(x) & from_lowest;
    }
    return rows;
}

void see_digging(const Skyline& skyline, const Gaps& gaps, int floor, RowSet lids, auto& tally) {
    RowSet charged = 0;
    int open = 0;
    for (int nth = 0; nth < std::min(floor, terms::dig_cover.rows); ++nth) {
        int hole = 0;
        while (hole + 1 < width && (skyline.column(hole) >> (floor - 1 - nth) & 1) != 0) {
            ++hole;
        }
        const RowSet rows = rows_in_the_way(skyline, hole, floor, lids);
        tally(terms::dig_cover.at(nth, count_rows(rows & ~charged)));
        tally(terms::dig_gaps.at(nth, (gaps.in(rows & ~charged) + 1) / 2));
        charged |= rows;
        open |= rows == 0 && nth < 4 ? 1 << nth : 0;
        if (rows == 0 && nth < 2) {
            const auto [low, high] = std::minmax({std::clamp(skyline.height(hole - 1) - floor, 0, 4),
                                                  std::clamp(skyline.height(hole + 1) - floor, 0, 4)});
            tally(terms::dig_mouth.at(nth * 5 + low, high));
        }
    }
    tally(terms::dig_open[open]);
}

void see(const SearchState& state, Aim aim, auto& tally) {
    Skyline skyline(state.board);
    see_danger(state, skyline, tally);
    tally(terms::held[state.hold ? index_of(*state.hold) : 7]);
    if (aim == Aim::attack || aim == Aim::score) {
        see_streaks(state, tally);
        if (state.risen == 0) {
            see_perfect_clear(skyline, tally);
        }
        see_slots(state, skyline, tally);
    }
    const int floor = aim == Aim::dig ? state.rows_to_dig : 0;
    const Gaps gaps(skyline.board());
    const RowSet own_rows = skyline.board().used_rows() & ~rows_below(floor);
    tally(terms::cells.at(), width * count_rows(own_rows) - gaps.in(own_rows));
    see_well(skyline, gaps, tally);
    see_surface(skyline, tally);
    const RowSet lids = see_holes(skyline, floor, tally);
    if (floor > 0) {
        see_digging(skyline, gaps, floor, lids, tally);
    } else {
        see_layers(skyline, gaps, lids, tally);
    }
}

[[gnu::flatten]] int sum_of(const SearchState& state, Aim aim, const Weights& weights) {
    Sum sum{&weights};
    see(state, aim, sum);
    return sum.total;
}

#ifdef __x86_64__
// The same code, compiled again with the instructions that count and find bits.
[[gnu::flatten, gnu::target("bmi,bmi2,lzcnt,popcnt")]] int sum_with_bmi2(const SearchState& state, Aim aim,
                                                                         const Weights& weights) {
    return sum_of(state, aim, weights);
}
#endif

} // namespace

int evaluate(const SearchState& state, Aim aim, const Weights& weights) {
    if (state.board.is_narrow()) {
        return evaluate_narrow(state);
    }
#ifdef __x86_64__
    if (__builtin_cpu_supports("bmi2")) {
        return sum_with_bmi2(state, aim, weights);
    }
#endif
    return sum_of(state, aim, weights);
}

std::vector<Feature> features_of(const SearchState& state, Aim aim) {
    List list;
    see(state, aim, list);
    return list.features;
}

} // namespace ochimono::engine
