#include "ochimono/engine/tbp/bot.hpp"

#include "messages.hpp"
#include "ochimono/core/text.hpp"
#include "ochimono/engine/bot/beam.hpp"
#include "ochimono/os/executor.hpp"
#include "ochimono/os/program.hpp"

#include <fmt/format.h>

#include <chrono>
#include <istream>
#include <ostream>

namespace ochimono::engine {
namespace {

using game::JsonPlace;
using tbp::json;
using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr std::size_t most_pieces_searched = 12;
constexpr std::size_t most_moves_named = 8;
constexpr int fewest_nodes = 1000;
constexpr int first_nodes = 12'000;
constexpr int most_nodes = 8 * full_strength;
constexpr unsigned whole_bag = (1U << tetris::all_kinds.size()) - 1;

/// A search that runs while we wait for the next message.
struct Pondering {
    struct Result {
        Thought thought;
        Seconds took;
    };

    Clock::time_point began;
    os::Answer<Result> result;
};

Work<Pondering::Result> timed_search(Position position, int nodes) {
    if (position.queue.size() > most_pieces_searched) {
        position.queue.resize(most_pieces_searched);
        position.bag = 0;
    }
    position.bag = position.bag == whole_bag ? 0 : position.bag;
    const auto began = Clock::now();
    Pondering::Result result{};
    result.thought = co_await think_for_match(position, nodes);
    result.took = Clock::now() - began;
    co_return result;
}

class Server {
  public:
    Server(std::ostream& out, std::optional<int> nodes)
        : out_(out), fixed_(nodes.has_value()), nodes_(nodes.value_or(first_nodes)) {}

    void say(const json& message) { out_ << message.dump() << '\n' << std::flush; }

    /// False after `quit`.
    bool hear(const JsonPlace& message) {
        const std::string type = lower_case(message.at("type").text());
        if (type == "rules") {
            say({{"type", "ready"}});
        } else if (type == "start") {
            ponder(position_.emplace(tbp::read_start(message)));
        } else if (type == "stop") {
            position_.reset();
            pondering_.reset();
        } else if (position_ && type == "suggest") {
            suggest(pondering_ ? *pondering_ : ponder(*position_));
        } else if (position_ && type == "play") {
            play(*position_, message.at("move"));
        } else if (position_ && type == "new_piece") {
            add_piece(*position_, message.at("piece"));
        }
        return type != "quit";
    }

  private:
    Pondering& ponder(const Position& position) {
        return pondering_.emplace(Pondering{Clock::now(), executor_.start(timed_search(position, nodes_))});
    }

    void suggest(const Pondering& pondering) {
        const Seconds allowed = Clock::now() - pondering.began;
        const auto& [thought, took] = *pondering.result.wait();
        json moves = json::array();
        for (std::size_t rank = 0; rank < std::min(thought.choices.size(), most_moves_named); ++rank) {
            moves.push_back(tbp::write_move(thought.choices[rank].move.placement));
        }
        say({{"type", "suggestion"},
             {"moves", moves},
             {"move_info", {{"nodes", thought.nodes}, {"depth", thought.depth}}}});
        if (!fixed_) {
            // Move towards the time given by steps, since one odd wait proves nothing. On a busy machine the
            // ratio says too little, so whether we had to wait to be asked settles the direction.
            const bool in_time = allowed - took > std::chrono::microseconds(300);
            const double ratio = 0.95 * allowed / (took + Seconds(1e-6));
            const double spare = in_time ? std::clamp(ratio, 1.04, 1.5) : std::clamp(ratio, 0.7, 0.92);
            nodes_ = std::clamp(static_cast<int>(nodes_ * spare), fewest_nodes, most_nodes);
        }
    }

    // A new piece nearly always follows, so thinking starts again only then.
    void play(Position& position, const JsonPlace& place) {
        const Placement placement = tbp::read_move(place);
        const bool hold = position.queue.empty() || placement.kind != position.queue.front();
        if (hold && placement.kind != position.after_hold()) {
            place.refuse("the piece is neither the current one nor the one that a hold brings");
        }
        if (!std::ranges::all_of(placement.cells(), [&](Point p) { return position.board.is_free(p); })) {
            place.refuse("the piece does not fit there");
        }
        position.play({placement, hold});
        pondering_.reset();
    }

    void add_piece(Position& position, const JsonPlace& place) {
        const tetris::Kind kind = tbp::read_kind(place);
        if (position.queue.size() == tbp::longest_queue) {
            place.refuse(fmt::format("the queue already has {} pieces", tbp::longest_queue));
        }
        position.queue.push_back(kind);
        const unsigned dealt = 1U << index_of(kind);
        position.bag = position.bag == dealt ? whole_bag : position.bag & ~dealt;
        ponder(position);
    }

    os::Executor executor_;
    std::ostream& out_;
    bool fixed_;
    int nodes_;
    std::optional<Position> position_;
    std::optional<Pondering> pondering_;
};

} // namespace

void serve_bot(std::istream& in, std::ostream& out, std::string_view version, std::optional<int> nodes) {
    Server server(out, nodes);
    server.say({{"type", "info"},
                {"name", "ochimono"},
                {"version", version},
                {"author", "ochimono"},
                {"features", {"randomizer", "move_info"}}});
    std::string buffer(os::Program::longest_line + 1, '\0');
    std::int64_t number = 1;
    try {
        for (; in.getline(buffer.data(), std::ssize(buffer)); ++number) {
            const std::string_view line(buffer.data(), in.gcount() - (in.eof() ? 0 : 1));
            if (!tbp::is_blank(line) && !server.hear(JsonPlace(game::parse_json(line)))) {
                return;
            }
        }
        if (!in.eof()) {
            throw BadInput("is longer than 1 MiB");
        }
    } catch (const BadInput& fault) {
        throw BadInput(fmt::format("line {}: {}", number, fault.what()));
    }
}

} // namespace ochimono::engine
