#include "ochimono/engine/players/play_figures.hpp"

#include "ochimono/engine/exercises/openers.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

namespace ochimono::engine {
namespace {

void count_piece(PlayFigures& sum, const game::Match& match, const Event& locked) {
    constexpr std::size_t opening_length = 8;
    const tetris::Well& well = match.as<tetris::Modern>(locked.seat)->well();
    if (well.pieces == 1) {
        ++sum.games;
        sum.last_lock = 0;
        sum.dug_in_game = 0;
        sum.opening.clear();
    }
    const Tick taken = match.now() - std::exchange(sum.last_lock, match.now());
    ++sum.pieces;
    sum.time += taken;
    sum.squared_times += taken * taken;
    sum.heights += Board(well.field).stack_height();
    const int dug = static_cast<int>(measure(match, game::Figure::garbage_cleared, locked.seat)->value);
    sum.rows_dug += dug - std::exchange(sum.dug_in_game, dug);
    for (const tetris::Kind kind : tetris::all_kinds) {
        if (const auto placed = Placement::covering(kind, locked.cells);
            placed && sum.opening.size() < opening_length) {
            sum.opening.push_back(*placed);
            sum.openers += sum.opening.size() == opening_length && learn::recognise(sum.opening) ? 1 : 0;
        }
    }
}

void count_clear(PlayFigures& sum, const Clear& clear) {
    const bool spun = clear.spin != Spin::none;
    sum.lines += clear.lines;
    sum.in_twos_and_threes += !spun && (clear.lines == 2 || clear.lines == 3) ? clear.lines : 0;
    sum.in_tetrises += clear.lines == 4 ? clear.lines : 0;
    sum.in_spins += spun ? clear.lines : 0;
    sum.in_combos += clear.combo >= 2 ? clear.lines : 0;
    sum.perfect_clears += clear.perfect ? 1 : 0;
    sum.triple_spins += spun && clear.lines == 3 ? 1 : 0;
}

} // namespace

void PlayFigures::follow(const game::Match& match, const Events& events, int seat) {
    for (const Event& event : events) {
        if (event.seat != seat) {
            continue;
        }
        if (event.kind == Event::Kind::locked) {
            count_piece(*this, match, event);
        } else if (event.kind == Event::Kind::cleared) {
            attack += event.count;
            count_clear(*this, event.clear);
        } else if (event.kind == Event::Kind::garbage_rose) {
            rows_risen += event.count;
        }
    }
}

double PlayFigures::spread() const {
    const double mean = static_cast<double>(time) / pieces;
    return std::sqrt(static_cast<double>(squared_times) / pieces - mean * mean) / mean;
}

std::string PlayFigures::heading() {
    return "pieces/s spread attack/piece height  dug | lines: 2s,3s Tetris spin combo | a game: opener  "
           "PC  TST";
}

std::string PlayFigures::row() const {
    const auto over = [](double part, double whole) { return whole > 0 ? part / whole : 0; };
    return fmt::format("{:8.2f} {:6.2f} {:12.2f} {:6.1f} {:3.0f}% | {:11.0f}% {:5.0f}% {:3.0f}% {:4.0f}% | "
                       "{:14.2f} {:.2f} {:.2f}",
                       over(pieces, static_cast<double>(time) / one_second), spread(), over(attack, pieces),
                       over(heights, pieces), 100 * over(rows_dug, rows_risen),
                       100 * over(in_twos_and_threes, lines), 100 * over(in_tetrises, lines),
                       100 * over(in_spins, lines), 100 * over(in_combos, lines), over(openers, games),
                       over(perfect_clears, games), over(triple_spins, games));
}

} // namespace ochimono::engine
