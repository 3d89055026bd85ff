#include "tetrio_file.hpp"

#include "ochimono/core/text.hpp"
#include "tetrio_stream.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ochimono::imports::tetrio {
namespace {

using game::JsonPlace;

std::string text_or_nothing(const JsonPlace& place, const std::string& key) {
    const auto found = place.find(key);
    return found ? found->text() : "";
}

/// The data of the first event of a type.
std::optional<JsonPlace> event_data(const JsonPlace& events, const char* type) {
    for (std::size_t index = 0; index < events.list_size(); ++index) {
        const nlohmann::json& event = events.value()[index];
        if (event.contains("type") && event["type"] == type) {
            return events.at(index).find("data");
        }
    }
    return std::nullopt;
}

JsonPlace needed_event_data(const JsonPlace& events, const char* type) {
    const auto data = event_data(events, type);
    if (!data) {
        events.refuse(fmt::format("{} is missing", in_quotes(type)));
    }
    return *data;
}

/// Finds the rounds in either container.
class Container {
  public:
    explicit Container(const JsonPlace& top)
        : top_(top), is_current_(top.find("replay")), body_(top.at(is_current_ ? "replay" : "data")),
          mode_(text_or_nothing(top, is_current_ ? "gamemode" : "gametype")),
          played_(os::parse_date(text_or_nothing(top, "ts"))) {
        if (mode_ == "zenith") {
            throw BadInput(fmt::format("the option {} is not supported", in_quotes(mode_)));
        }
    }

    [[nodiscard]] std::string date() const { return played_ ? os::format_date(*played_) : ""; }

    /// A list of streams for each round.
    [[nodiscard]] std::vector<std::vector<Stream>> rounds() const {
        const auto list = body_.value().is_array() ? body_ : body_.find("rounds");
        if (!list) {
            const auto users = top_.find("users");
            const auto user = users && users->list_size() > 0 ? users->at(0) : top_.find("user");
            return {{stream(body_, user)}};
        }
        if (list->list_size() == 0 || std::cmp_greater(list->list_size(), most_rounds)) {
            list->refuse(fmt::format("must have from 1 to {} rounds", most_rounds));
        }
        std::vector<std::vector<Stream>> all(list->list_size());
        for (std::size_t round = 0; round < all.size(); ++round) {
            const JsonPlace players = is_current_ ? list->at(round) : list->at(round).at("replays");
            if (players.list_size() != most_seats) {
                players.refuse("only a match for two can be imported");
            }
            for (std::size_t seat = 0; seat < most_seats; ++seat) {
                const JsonPlace player = players.at(seat);
                all[round].push_back(is_current_ ? stream(player.at("replay"), player) : stream(player, {}));
            }
        }
        return all;
    }

    [[nodiscard]] const game::Mode& our_mode(bool is_match) const {
        return game::mode_named(is_match           ? "tetrio-versus"
                                : mode_ == "40l"   ? "tetrio-sprint"
                                : mode_ == "blitz" ? "tetrio-blitz"
                                                   : "tetrio-custom");
    }

  private:
    [[nodiscard]] std::optional<JsonPlace> stated_time(const JsonPlace& results) const {
        const auto totals = is_current_ ? results.find("stats") : top_.find("endcontext");
        return totals && totals->value().is_object() ? totals->find("finaltime") : std::nullopt;
    }

    [[nodiscard]] Stream stream(const JsonPlace& place, const std::optional<JsonPlace>& user) const {
        const JsonPlace events = place.at("events");
        const auto end =
            is_current_ ? event_data(events, "end") : needed_event_data(events, "end").at("export");
        const JsonPlace results = is_current_ ? place.at("results") : *end;
        const JsonPlace options =
            is_current_ ? place.at("options") : needed_event_data(events, "full").at("options");
        const JsonPlace handling =
            (options.find("handling") ? options : needed_event_data(events, "full").at("game"))
                .at("handling");
        const std::string name = text_or_nothing(user.value_or(options), "username");
        const std::string id = user ? text_or_nothing(*user, "id") : "";
        const std::string reason = is_current_ ? text_or_nothing(results, "gameoverreason")
                                               : text_or_nothing(needed_event_data(events, "end"), "reason");
        const auto alive = user ? user->find("alive") : std::nullopt;
        const auto last_state = end ? end->find("game") : std::nullopt;
        return {.player = id.empty() ? name : id,
                .name = plain_name(name),
                .options = read_options(options, handling, mode_, played_.value_or(os::Moment::max())),
                .events = events,
                .totals = results.at("stats"),
                .board = last_state ? last_state->find("board") : std::nullopt,
                .time = stated_time(results),
                .survived = alive ? alive->flag() : reason == "winner" || reason == "clear"};
    }

    JsonPlace top_;
    bool is_current_;
    JsonPlace body_;
    std::string mode_;
    std::optional<os::Moment> played_;
};

// A file lists each round's winner first, so a seat is found by who sat in it in the first round.
void seat_players(std::vector<std::vector<Stream>>& rounds) {
    std::size_t events = 0;
    for (std::vector<Stream>& streams : rounds) {
        if (streams.front().player != rounds.front().front().player) {
            std::ranges::reverse(streams);
        }
        if (!std::ranges::equal(streams, rounds.front(), {}, &Stream::player, &Stream::player)) {
            throw BadInput("only a match for two can be imported");
        }
        for (const Stream& stream : streams) {
            events += stream.events.list_size();
        }
    }
    if (events > most_events) {
        throw BadInput(fmt::format("it has more than {} events", most_events));
    }
}

Work<Round> play_round(const std::vector<Stream>& streams, Tick& time_left) {
    Round round;
    for (const Stream& stream : streams) {
        round.push_back(co_await play_stream(stream, streams.size() > 1, time_left));
    }
    co_return round;
}

Round round_left_out(const std::vector<Stream>& streams) {
    Round round;
    for (const Stream& stream : streams) {
        round.emplace_back().end(stream.survived);
    }
    return round;
}

} // namespace

bool is_replay(const nlohmann::json& file) {
    return file.contains("replay") || file.contains("data");
}

Work<Game> read_file(const nlohmann::json& file) {
    const Container container{JsonPlace(file)};
    std::vector<std::vector<Stream>> streams = container.rounds();
    seat_players(streams);

    std::vector<Round> rounds;
    std::vector<std::string> left_out;
    Tick time_left = longest_play * std::ssize(streams.front());
    for (const std::vector<Stream>& round : streams) {
        try {
            rounds.push_back(co_await play_round(round, time_left));
        } catch (const Mismatch& mismatch) {
            rounds.push_back(round_left_out(round));
            left_out.push_back(fmt::format("round {}: {}", rounds.size(), mismatch.what()));
        }
    }
    if (left_out.size() == rounds.size()) {
        throw BadInput(left_out.front());
    }

    const std::vector<Stream>& first = streams.front();
    game::Replay replay = game::new_replay(container.our_mode(first.size() > 1),
                                           static_cast<std::uint32_t>(first[0].options.seed));
    replay.date = container.date();
    replay.setup.tetris.custom = variation_of(first[0].options);
    for (std::size_t seat = 0; seat < first.size(); ++seat) {
        replay.setup.seats[seat].name = first[seat].name;
    }
    Game read = co_await join_rounds(std::move(replay), std::move(rounds));
    read.left_out = std::move(left_out);
    co_return read;
}

} // namespace ochimono::imports::tetrio
