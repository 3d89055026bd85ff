#include "transcript.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/core/unicode.hpp"
#include "ochimono/game/play_in_slices.hpp"
#include "ochimono/game/session.hpp"
#include "ochimono/tetris/srs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace ochimono::imports {
namespace {

// A replay with more would be too large to open again.
constexpr std::size_t most_inputs = 1'000'000;

void require_room(std::size_t inputs) {
    if (inputs > most_inputs) {
        throw BadInput(fmt::format("it has more than {} moves", most_inputs));
    }
}

std::uint16_t rows_amount(int rows) {
    if (rows > game::most_recorded_rows) {
        throw BadInput(fmt::format("it has more than {} rows of garbage at once", game::most_recorded_rows));
    }
    return static_cast<std::uint16_t>(rows);
}

/// Gives the tick in which the round ends: that of whoever played longer, so that no piece is lost.
Tick append_round(const Round& round, Tick start, game::Replay& replay) {
    const Tick end = start + std::ranges::max_element(round, {}, &Transcript::now)->now();
    const bool is_shared = round.size() > 1 && round[0].survived() == round[1].survived();
    const auto first = std::ssize(replay.inputs);
    for (std::uint8_t seat = 0; const Transcript& transcript : round) {
        const auto earlier = std::ssize(replay.inputs);
        for (Input input : transcript.inputs()) {
            input.tick += start;
            input.seat = seat;
            replay.inputs.push_back(input);
        }
        if (!transcript.survived() || is_shared) {
            replay.inputs.push_back({.tick = end, .action = Action::top_out, .seat = seat});
        } else if (round.size() == 1) {
            replay.inputs.push_back({.tick = end, .action = Action::finish});
        }
        std::ranges::inplace_merge(replay.inputs.begin() + first, replay.inputs.begin() + earlier,
                                   replay.inputs.end(), {}, &Input::tick);
        if (round.size() == 1) {
            replay.setup.tetris.queue = transcript.queue();
        } else {
            replay.setup.seats[seat].queues.push_back(transcript.queue());
        }
        ++seat;
    }
    require_room(replay.inputs.size());
    return end;
}

// A file does not say how many wins were needed. If its last round did not decide it, nobody has won.
int wins_needed(const std::vector<Round>& rounds) {
    std::array<int, most_seats> wins{};
    int most = 0;
    bool decided = false;
    for (const Round& round : rounds) {
        decided = round[0].survived() != round[1].survived() && ++wins[round[0].survived() ? 0 : 1] > most;
        most = std::ranges::max(wins);
    }
    return std::min(decided ? most : most + 1, most_rounds);
}

} // namespace

void Transcript::add(Input input) {
    require_room(inputs_.size());
    input.tick = now_;
    inputs_.push_back(input);
}

void Transcript::deal(tetris::Kind kind) {
    if (queue_.size() == game::longest_queue) {
        throw BadInput(fmt::format("it has more than {} pieces", game::longest_queue));
    }
    queue_.push_back(kind);
}

void Transcript::place(const tetris::Piece& piece) {
    if (std::exchange(placed_, piece) != piece) {
        add({.action = Action::place,
             .column = static_cast<std::uint8_t>(piece.leftmost_column() + 1),
             .row = static_cast<std::uint8_t>(std::min(piece.lowest_row() + 1, tetris::srs::height)),
             .amount = static_cast<std::uint16_t>(piece.rotation)});
    }
}

void Transcript::exchange() {
    add({.action = Action::exchange});
    placed_.reset();
}

void Transcript::lock(Spin spin, int lines, int attack, std::span<const int> holes) {
    if (spin != Spin::none) {
        add({.action = Action::spin, .amount = static_cast<std::uint16_t>(spin)});
    }
    for (const int hole : holes) {
        rise(hole);
    }
    add({.action = Action::lock, .amount = rows_amount(attack)});
    placed_.reset();
    meter_ = std::max(0, meter_ - attack);
    ++totals_.pieces;
    totals_.lines += lines;
    totals_.attack += attack;
}

void Transcript::rise(int hole) {
    add({.action = Action::rise, .column = static_cast<std::uint8_t>(hole + 1)});
    placed_.reset();
    meter_ = std::max(0, meter_ - 1);
}

void Transcript::meter(int rows) {
    if (std::exchange(meter_, rows) != rows) {
        add({.action = Action::meter, .amount = rows_amount(rows)});
    }
}

void Transcript::add_points(std::int64_t points) {
    constexpr std::int64_t most = std::numeric_limits<decltype(Input::amount)>::max();
    for (; points > 0; points -= most) {
        add({.action = Action::points, .amount = static_cast<std::uint16_t>(std::min(points, most))});
    }
}

Work<Game> join_rounds(game::Replay replay, std::vector<Round> rounds) {
    Game joined;
    Tick start = 0;
    for (int number = 1; const Round& round : rounds) {
        replay.end = append_round(round, start, replay);
        start = replay.end + game::Rounds::interval;
        for (int seat = 0; seat < std::ssize(round) && !round[seat].queue().empty(); ++seat) {
            PlayerRound& listed = joined.rounds.emplace_back(round[seat].totals());
            listed.round = number;
            listed.seat = seat;
        }
        ++number;
        co_await EndOfSlice{};
    }
    for (int seat = 0; seat < replay.mode->seats; ++seat) {
        replay.setup.seats[seat].player.kind = game::Player::Kind::remote;
        replay.setup.seats[seat].keys.held = {{.action = Action::recorded}};
    }
    replay.setup.rounds = replay.mode->seats > 1 ? wins_needed(rounds) : 1;

    const game::Match match = co_await game::play_in_slices(&replay);
    // Our field is not every game's, so what it shows is checked too.
    for (int seat = 0; seat < replay.mode->seats; ++seat) {
        std::int64_t lines = 0;
        for (const PlayerRound& round : joined.rounds) {
            lines += round.seat == seat ? round.lines : 0;
        }
        if (game::measure(match, game::Figure::lines, seat)->value != lines) {
            throw BadInput("it does not fit our field");
        }
    }
    joined.replay = game::recording_up_to(match, std::move(replay));
    co_return joined;
}

std::string plain_name(std::string_view name) {
    // These would turn round the text that follows the name.
    const auto sets_direction = [](char32_t code) {
        return (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    };
    std::u32string codes = code_points(name).substr(0, longest_imported_name);
    std::ranges::replace_if(codes, sets_direction, U'?');
    return for_terminal(utf8_of(codes));
}

} // namespace ochimono::imports
