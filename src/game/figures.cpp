#include "ochimono/game/figures.hpp"

#include "ochimono/game/match.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ochimono::game {
namespace {

using Unit = FigureInfo::Unit;
using Result = std::optional<Reading>;

// In the order of `Figure`.
constexpr auto figures = std::to_array<FigureInfo>({
    {"score", "Score", Unit::count},
    {"time", "Time", Unit::milliseconds},
    {"time_left", "Time left", Unit::milliseconds},
    {"seconds", "Time", Unit::seconds},
    {"level", "Level", Unit::count},
    {"lines", "Lines", Unit::count},
    {"pieces", "Pieces", Unit::count},
    {"pieces_a_second", "Pieces / s", Unit::hundredths},
    {"attack", "Attack", Unit::count},
    {"attack_a_minute", "Attack / min", Unit::hundredths},
    {"attack_a_piece", "Attack / piece", Unit::hundredths},
    {"garbage_cleared", "Garbage cleared", Unit::count},
    {"spins", "Spins", Unit::count},
    {"best_combo", "Best combo", Unit::count},
    {"finesse", "Finesse", Unit::percent},
    {"finesse_faults", "Faults", Unit::count},
    {"four_line_rate", "Tetris rate", Unit::percent},
    {"drought", "Drought", Unit::count},
    {"grade", "Grade", Unit::grade},
    {"next_grade", "Next grade", Unit::count},
    {"garbage_left", "Rows left", Unit::count},
    {"rounds_won", "Rounds won", Unit::count},
    {"stage", "Stage", Unit::count},
    {"best_chain", "Best chain", Unit::count},
    {"pops", "Pops", Unit::count},
    {"balls_left", "Balls left", Unit::count},
    {"rounds_lost", "Rounds lost", Unit::count},
    {"keys_a_piece", "Keys / piece", Unit::hundredths},
    {"back_to_back", "Back-to-back", Unit::count},
    {"best_back_to_back", "Best back-to-back", Unit::count},
    {"singles", "Singles", Unit::count},
    {"doubles", "Doubles", Unit::count},
    {"triples", "Triples", Unit::count},
    {"quads", "Tetrises", Unit::count},
    {"mini_spins", "Mini spins", Unit::count},
    {"spin_singles", "Spin singles", Unit::count},
    {"spin_doubles", "Spin doubles", Unit::count},
    {"spin_triples", "Spin triples", Unit::count},
    {"perfect_clears", "Perfect clears", Unit::count},
    {"rows_risen", "Rows risen", Unit::count},
    {"transition_score", "Transition", Unit::count},
    {"burns", "Burns", Unit::count},
    {"lines_burned", "Lines burned", Unit::count},
    {"i_pieces", "I pieces", Unit::count},
    {"o_pieces", "O pieces", Unit::count},
    {"t_pieces", "T pieces", Unit::count},
    {"s_pieces", "S pieces", Unit::count},
    {"z_pieces", "Z pieces", Unit::count},
    {"j_pieces", "J pieces", Unit::count},
    {"l_pieces", "L pieces", Unit::count},
});

Reading hundredths_in(Tick span, std::int64_t amount, Tick elapsed) {
    return {elapsed > 0 ? amount * 100 * span / elapsed : 0};
}

Result of_well(const tetris::Well& well, Tick time, Figure figure) {
    switch (figure) {
    case Figure::score:
        return Reading{well.score};
    case Figure::time:
        return Reading{time};
    case Figure::seconds:
        return Reading{time / one_second};
    case Figure::level:
        return Reading{well.level};
    case Figure::lines:
        return Reading{well.lines};
    case Figure::pieces:
        return Reading{well.pieces};
    case Figure::pieces_a_second:
        return hundredths_in(one_second, well.pieces, time);
    case Figure::four_line_rate:
        return Reading{well.lines > 0 ? 400 * well.four_lines / well.lines : 0};
    default:
        return std::nullopt;
    }
}

Result of_clears(const tetris::Tally& tally, Figure figure) {
    using enum Spin;
    switch (figure) {
    case Figure::singles:
        return Reading{tally.clears_of(none, 1)};
    case Figure::doubles:
        return Reading{tally.clears_of(none, 2)};
    case Figure::triples:
        return Reading{tally.clears_of(none, 3)};
    case Figure::quads:
        return Reading{tally.clears_of(none, 4) + tally.clears_of(mini, 4) + tally.clears_of(full, 4)};
    case Figure::mini_spins:
        return Reading{tally.clears_of(mini, 1) + tally.clears_of(mini, 2) + tally.clears_of(mini, 3)};
    case Figure::spin_singles:
        return Reading{tally.clears_of(full, 1)};
    case Figure::spin_doubles:
        return Reading{tally.clears_of(full, 2)};
    case Figure::spin_triples:
        return Reading{tally.clears_of(full, 3)};
    case Figure::perfect_clears:
        return Reading{tally.perfect_clears};
    case Figure::garbage_cleared:
        return Reading{tally.garbage_cleared};
    case Figure::best_back_to_back:
        return Reading{tally.best_back_to_back};
    default:
        return std::nullopt;
    }
}

Result of_tally(const tetris::Tally& tally, int pieces, Figure figure) {
    if (figure == Figure::keys_a_piece) {
        return hundredths_in(1, tally.keys, pieces);
    }
    if (figure >= Figure::i_pieces && figure <= Figure::l_pieces) {
        return Reading{tally.pieces[static_cast<int>(figure) - static_cast<int>(Figure::i_pieces)]};
    }
    return of_clears(tally, figure);
}

Result of_tallied_game(const auto& game, Tick time, Figure figure) {
    const Result counted = of_tally(game.tally(), game.well().pieces, figure);
    return counted ? counted : of_well(game.well(), time, figure);
}

Result of(const HasWell auto& game, Tick time, Figure figure) {
    return of_well(game.well(), time, figure);
}

Result of(const tetris::Modern& game, Tick time, Figure figure) {
    const tetris::Goal& goal = game.goal();
    switch (figure) {
    case Figure::lines:
        return goal.lines > 0 ? Reading{game.well().lines, goal.lines} : Reading{game.well().lines};
    case Figure::time_left:
        return goal.time > 0 ? Result(Reading{goal.time - time}) : std::nullopt;
    case Figure::attack:
        return Reading{game.attack()};
    case Figure::attack_a_minute:
        return hundredths_in(one_minute, game.attack(), time);
    case Figure::attack_a_piece:
        return hundredths_in(1, game.attack(), game.well().pieces);
    case Figure::spins:
        return Reading{game.spins()};
    case Figure::best_combo:
        return Reading{game.best_combo()};
    case Figure::finesse:
        return Reading{game.finesse().percent()};
    case Figure::finesse_faults:
        return Reading{game.finesse().faults()};
    case Figure::garbage_left:
        return goal.garbage_rows > 0 ? Result(Reading{goal.garbage_rows - game.rows_dug()}) : std::nullopt;
    case Figure::back_to_back:
        return Reading{game.back_to_back()};
    case Figure::rows_risen:
        return Reading{game.rows_risen()};
    default:
        return of_tallied_game(game, time, figure);
    }
}

Result of(const tetris::Classic& game, Tick time, Figure figure) {
    switch (figure) {
    case Figure::drought:
        return Reading{game.drought()};
    case Figure::burns:
        return Reading{game.burns()};
    case Figure::lines_burned:
        return Reading{game.well().lines - 4 * game.well().four_lines};
    case Figure::transition_score: {
        const auto score = game.transition_score();
        return score ? Result(Reading{*score}) : std::nullopt;
    }
    default:
        return of_tallied_game(game, time, figure);
    }
}

Result of(const tetris::Master& game, Tick /*time*/, Figure figure) {
    switch (figure) {
    case Figure::level:
        return Reading{game.well().level, game.level_stop()};
    case Figure::grade:
        return Reading{game.grade()};
    case Figure::next_grade: {
        const auto score = game.next_grade_score();
        return score ? Result(Reading{*score}) : std::nullopt;
    }
    default:
        return of_well(game.well(), game.clock_time(), figure);
    }
}

Result of(const drops::Drops& game, Tick time, Figure figure) {
    switch (figure) {
    case Figure::score:
        return Reading{game.score()};
    case Figure::time:
        return Reading{time};
    case Figure::time_left:
        return Reading{std::max<Tick>(drops::Drops::blitz_time - time, 0)};
    case Figure::stage:
        return Reading{game.stage()};
    case Figure::best_chain:
        return Reading{game.best_chain()};
    case Figure::pops:
        return game.pop_limit() > 0 ? Reading{game.pops(), game.pop_limit()} : Reading{game.pops()};
    case Figure::balls_left:
        return Reading{game.slots().count};
    default:
        return std::nullopt;
    }
}

Result of(const Versus::Totals& totals, Tick time, Figure figure) {
    switch (figure) {
    case Figure::lines:
        return Reading{totals.lines};
    case Figure::pieces:
        return Reading{totals.pieces};
    case Figure::attack:
        return Reading{totals.attack};
    case Figure::pieces_a_second:
        return hundredths_in(one_second, totals.pieces, time);
    case Figure::attack_a_minute:
        return hundredths_in(one_minute, totals.attack, time);
    case Figure::attack_a_piece:
        return hundredths_in(1, totals.attack, totals.pieces);
    default:
        return of_tally(totals.tally, totals.pieces, figure);
    }
}

Result of(const Duel::Totals& totals, Tick time, Figure figure) {
    switch (figure) {
    case Figure::score:
        return Reading{totals.score};
    case Figure::pops:
        return Reading{totals.pops};
    case Figure::best_chain:
        return Reading{totals.best_chain};
    case Figure::attack:
        return Reading{totals.attack};
    case Figure::attack_a_minute:
        return hundredths_in(one_minute, totals.attack, time);
    default:
        return std::nullopt;
    }
}

Result of_seat(const auto& game, int /*seat*/, Tick time, Figure figure) {
    return of(game, time, figure);
}

template <class Side>
Result of_seat(const TwoSided<Side>& match, int seat, Tick time, Figure figure) {
    if (figure == Figure::rounds_won) {
        return Reading{match.rounds().wins[seat], match.rounds().to_win};
    }
    if (figure == Figure::rounds_lost) {
        return Reading{match.rounds().wins[1 - seat]};
    }
    const Result total = of(match.totals(seat), match.rounds().time_played, figure);
    return total ? total : of(match.game(seat), time, figure);
}

std::string with_commas(std::int64_t value) {
    std::string digits = std::to_string(value);
    for (auto at = std::ssize(digits) - 3; at > (value < 0 ? 1 : 0); at -= 3) {
        digits.insert(digits.begin() + at, ',');
    }
    return digits;
}

std::string seconds_text(std::int64_t seconds) {
    const std::int64_t minutes = seconds / 60;
    return minutes < 60 ? fmt::format("{}:{:02}", minutes, seconds % 60)
                        : fmt::format("{}:{:02}:{:02}", minutes / 60, minutes % 60, seconds % 60);
}

std::string clock_text(Tick time) {
    const std::string whole = seconds_text(time / one_second);
    return time < 60 * one_minute ? fmt::format("{}.{:03}", whole, time % one_second) : whole;
}

} // namespace

const FigureInfo& info(Figure figure) {
    return figures[static_cast<std::size_t>(figure)];
}

std::optional<Reading> measure(const Match& match, Figure figure, int seat) {
    return std::visit([&](const auto& game) { return of_seat(game, seat, match.time(), figure); },
                      match.rules());
}

std::string to_text(Figure figure, std::int64_t value) {
    switch (info(figure).unit) {
    case Unit::milliseconds:
        return clock_text(value);
    case Unit::seconds:
        return seconds_text(value);
    case Unit::hundredths:
        return fmt::format("{}.{:02}", value / 100, value % 100);
    case Unit::percent:
        return fmt::format("{}%", value);
    case Unit::grade:
        return std::string(tetris::Master::grade_names.at(value));
    case Unit::count:
        break;
    }
    return with_commas(value);
}

} // namespace ochimono::game
