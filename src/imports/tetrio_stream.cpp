#include "tetrio_stream.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/tetris/srs.hpp"
#include "tetrio_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ochimono::imports::tetrio {
namespace {

using game::JsonPlace;

constexpr std::int64_t largest_count = std::int64_t{1} << 40;
constexpr std::int64_t highest_score = 100'000'000; // Points are stored a few thousand at a time.

void play_key(Simulation& simulation, const JsonPlace& data, bool is_down) {
    using enum Action;
    constexpr std::array<std::pair<std::string_view, Action>, 8> keys{{{"moveLeft", left},
                                                                       {"moveRight", right},
                                                                       {"softDrop", down},
                                                                       {"hardDrop", hard},
                                                                       {"rotateCW", cw},
                                                                       {"rotateCCW", ccw},
                                                                       {"rotate180", flip},
                                                                       {"hold", hold}}};
    const auto key = std::ranges::find(keys, data.at("key").text(), &decltype(keys)::value_type::first);
    if (key == keys.end()) {
        return;
    }
    const double subframe = read_real(data.at("subframe"), 0, 1);
    if (is_down) {
        const auto hoisted = data.find("hoisted");
        simulation.press(key->second, subframe, hoisted && hoisted->flag());
    } else {
        simulation.release(key->second, subframe);
    }
}

void play_message(Simulation& simulation, const JsonPlace& data) {
    const JsonPlace message =
        data.at("type").text() == "ige" ? data.at("data") : data; // Old files wrap it twice.
    const std::string& type = message.at("type").text();
    if (!type.starts_with("interaction") || message.at("data").at("type").text() != "garbage") {
        return;
    }
    const JsonPlace garbage = message.at("data");
    const auto own_serial = garbage.find("iid");
    const std::int64_t serial = (own_serial ? *own_serial : message.at("cid")).number(0, largest_count);
    if (type == "interaction_confirm") {
        simulation.confirm(serial);
        return;
    }
    Attack attack{.rows = garbage.at("amt").small_number(0, game::most_recorded_rows), .serial = serial};
    if (const auto seen = garbage.find("ackiid")) {
        attack.seen = seen->number(0, largest_count);
    }
    if (const auto column = garbage.find("column")) {
        attack.column = column->small_number(0, tetris::srs::width - 1);
    }
    simulation.announce(attack);
}

void check_total(const JsonPlace& totals, const std::string& key, std::int64_t simulated) {
    if (const std::int64_t stated = totals.at(key).number(0, largest_count); stated != simulated) {
        throw Mismatch(
            fmt::format("{} is {} in the file, and {} when it is played", in_quotes(key), stated, simulated));
    }
}

void check_board(const JsonPlace& stated, const Board& board) {
    auto rows = nlohmann::json::array();
    for (const Board::Row& row : board.rows()) {
        nlohmann::json& cells = rows.emplace_back();
        for (const Cell cell : row) {
            const std::string name =
                cell == tetris::garbage_cell ? "gb" : lower_case(tetris::cell_letters.substr(cell, 1));
            cells.push_back(cell == empty_cell ? nlohmann::json() : nlohmann::json(name));
        }
    }
    std::reverse(rows.begin(), rows.end());
    if (stated.value() != rows) {
        throw Mismatch("the last board is not the one in the file");
    }
}

// TETR.IO's clock stops a frame or so after the last lock, and a sprinter knows their time to the
// millisecond.
void stop_clock_as_stated(const JsonPlace& stated, Transcript& transcript) {
    constexpr Tick most_lag = 50;
    const Tick time = std::llround(read_real(stated, 0, largest_count));
    if (time <= transcript.now() + most_lag) {
        transcript.advance_to(time);
    }
}

} // namespace

Work<Transcript> play_stream(const Stream& stream, bool is_match, Tick& time_left) {
    Simulation simulation(stream.options);
    constexpr int frames_a_slice = 60 * frames_a_second; // A file may have a long gap between two events.
    int slice_end = frames_a_slice;
    int frame = 0;
    for (std::size_t index = 0; index < stream.events.list_size(); ++index) {
        const JsonPlace event = stream.events.at(index);
        frame = std::max(frame, event.at("frame").small_number(0, std::numeric_limits<int>::max()));
        if (Tick{frame} * one_second / frames_a_second > time_left) {
            throw BadInput(
                fmt::format("it lasts longer than the limit of {} minutes", longest_play / one_minute));
        }
        for (; slice_end < frame; slice_end += frames_a_slice) {
            simulation.run_to(slice_end);
            co_await EndOfSlice{};
        }
        simulation.run_to(frame);
        const std::string& type = event.at("type").text();
        if (type == "keydown" || type == "keyup") {
            play_key(simulation, event.at("data"), type == "keydown");
        } else if (type == "ige") {
            play_message(simulation, event.at("data"));
        } else if (type == "end") {
            break;
        }
        if (index % 512 == 0) {
            co_await EndOfSlice{};
        }
    }
    simulation.run_to(frame + 1);
    time_left -= Tick{frame} * one_second / frames_a_second;

    Transcript& transcript = simulation.transcript();
    check_total(stream.totals, "piecesplaced", transcript.totals().pieces);
    check_total(stream.totals, "lines", transcript.totals().lines);
    if (is_match) {
        const JsonPlace garbage = stream.totals.at("garbage");
        check_total(garbage, "attack", transcript.totals().attack);
        check_total(garbage, "sent", simulation.rows_sent());
        check_total(garbage, "cleared", simulation.garbage_cleared());
    }
    if (stream.board) {
        check_board(*stream.board, simulation.board());
    }
    // The points for the last piece's fall have not been written, and the file's own score is the one to
    // show.
    if (const auto score = stream.totals.find("score")) {
        transcript.add_points(score->number(0, highest_score) - simulation.points_written());
    }
    if (stream.time && !is_match && stream.options.goal.time == 0) {
        stop_clock_as_stated(*stream.time, transcript);
    }
    transcript.end(stream.survived);
    co_return std::move(transcript);
}

} // namespace ochimono::imports::tetrio
