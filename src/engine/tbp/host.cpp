#include "ochimono/engine/tbp/host.hpp"

#include "messages.hpp"
#include "ochimono/core/text.hpp"

#include <fmt/format.h>

#include <chrono>
#include <utility>

namespace ochimono::engine {
namespace {

using game::JsonPlace;
using tbp::json;
using Clock = std::chrono::steady_clock;

constexpr Tick longest_slice = 2;
constexpr int most_lines_a_move = 2000;
constexpr std::size_t most_bytes_a_move = 4 * os::Program::longest_line;

// Some bots answer at once, with no move, until their search has begun.
constexpr int most_empty_answers = 100;
constexpr Tick wait_after_empty_answer = 10;

// Bots differ on what makes a spin, so the cells decide, and the spin only chooses among ways to reach them.
std::optional<Move> legal_move(const std::vector<Move>& legal, const Placement& named) {
    std::optional<Move> found;
    for (const Move& move : legal) {
        if (move.placement.kind == named.kind && move.placement.cells() == named.cells() &&
            (!found || move.placement.spin == named.spin)) {
            found = move;
        }
    }
    return found;
}

// Whether a bot that knows `known` needs nothing more than new pieces to know `position`.
bool leads_to(const Position& known, const Position& position) {
    return known.board == position.board && known.hold == position.hold &&
           known.streaks == position.streaks &&
           std::ranges::mismatch(known.queue, position.queue).in1 == known.queue.end();
}

json parse_message(const std::string& line) {
    try {
        return game::parse_json(line);
    } catch (const BadInput& fault) {
        throw BadInput(fmt::format("{}: {}", in_quotes(line), fault.what()));
    }
}

class OutsideMind final : public Mind {
  public:
    OutsideMind(std::unique_ptr<os::Program> program, TimeLimits limits)
        : program_(std::move(program)), limits_(limits) {}

    ~OutsideMind() override {
        rest();
        mention(R"({"type":"quit"})");
    }

    Work<std::vector<Move>> choose(Position position) override {
        if (position.moves().empty()) {
            co_return {};
        }
        lines_heard_ = 0;
        bytes_heard_ = 0;
        try {
            if (!std::exchange(greeted_, true)) {
                co_await await("info");
                program_->send(R"({"randomizer":"seven_bag","type":"rules"})");
                co_await await("ready");
                cpu_allowed_ = cpu_counted_ = program_->cpu_time();
            }
            tell(position);
            known_ = position;
            co_await let_think();
            const std::vector<Move> moves = co_await ask(position);
            stop_cpu_clock();
            play(moves.front());
            co_return moves;
        } catch (const os::ProgramFault& fault) {
            throw Forfeit(fault.what());
        } catch (const BadInput& fault) {
            throw Forfeit(fmt::format("sent a bad message: {}", fault.what()));
        }
    }

    void rest() override {
        if (std::exchange(known_, std::nullopt)) {
            mention(R"({"type":"stop"})");
        }
    }

  private:
    void send(const json& message) { program_->send(message.dump()); }

    // A bot that has had its time on the wall's clock but is still busy was kept waiting for a core.
    Work<> let_think() {
        if (limits_.cpu_time == nullptr) {
            co_await listen(limits_.thinking);
            co_return {};
        }
        const std::chrono::milliseconds thinking(limits_.thinking);
        const auto due = Clock::now() + thinking;
        const auto overdue = due + std::chrono::milliseconds(limits_.timeout);
        cpu_allowed_ = std::min(cpu_allowed_, cpu_counted_) + thinking;
        program_->set_suspended(false);
        while (program_->cpu_time() < cpu_allowed_ && Clock::now() < overdue &&
               (Clock::now() < due || program_->is_busy())) {
            co_await listen(1);
        }
        co_return {};
    }

    void stop_cpu_clock() {
        if (limits_.cpu_time != nullptr) {
            program_->set_suspended(true);
            const auto used = std::max(program_->cpu_time(), cpu_counted_);
            *limits_.cpu_time += used - std::exchange(cpu_counted_, used);
        }
    }

    void play(const Move& move) {
        send({{"type", "play"}, {"move", tbp::write_move(move.placement)}});
        known_->play(move);
    }

    void mention(std::string_view line) {
        try {
            program_->send(line);
        } catch (const os::ProgramFault&) { // NOLINT(bugprone-empty-catch)
            // It shows when a move is next wanted.
        }
    }

    /// Skips messages until one of the `wanted` type comes, or the time is up.
    Work<std::optional<json>> listen(Tick time, std::optional<std::string_view> wanted = std::nullopt) {
        const auto deadline = Clock::now() + std::chrono::milliseconds(time);
        const auto left = [&] {
            return std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count();
        };
        for (bool late = false; !late;) {
            const auto line = program_->receive(std::min<Tick>(left(), longest_slice));
            if (!line) {
                late = left() <= 0;
                co_await EndOfSlice{};
                continue;
            }
            bytes_heard_ += line->size();
            if (++lines_heard_ > most_lines_a_move || bytes_heard_ > most_bytes_a_move) {
                throw Forfeit("flooded us with messages");
            }
            if (tbp::is_blank(*line)) {
                continue;
            }
            json message = parse_message(*line);
            const std::string type = lower_case(JsonPlace(message).at("type").text());
            if (type == "error") {
                throw Forfeit("refused to play: " + in_quotes(JsonPlace(message).at("reason").text()));
            }
            if (type == wanted) {
                co_return std::optional(std::move(message));
            }
        }
        co_return std::nullopt;
    }

    Work<json> await(std::string_view type) {
        auto message = co_await listen(limits_.timeout, type);
        if (!message) {
            throw Forfeit(fmt::format("hung: no \"{}\" came within {} ms", type, limits_.timeout));
        }
        co_return std::move(*message);
    }

    // The protocol has no word for garbage, so any surprise means starting afresh.
    void tell(const Position& position) {
        if (!known_ || !leads_to(*known_, position)) {
            rest();
            send(tbp::write_start(position));
            return;
        }
        for (const tetris::Kind kind : std::span(position.queue).subspan(known_->queue.size())) {
            send({{"type", "new_piece"}, {"piece", tbp::write_kind(kind)}});
        }
    }

    Work<std::vector<Move>> ask(const Position& position) {
        for (int asked = 0; asked < most_empty_answers; ++asked) {
            program_->send(R"({"type":"suggest"})");
            const json answer = co_await await("suggestion");
            const JsonPlace named = JsonPlace(answer).at("moves");
            if (named.list_size() > 0) {
                co_return legal_among(named, position);
            }
            co_await listen(wait_after_empty_answer);
        }
        throw Forfeit("had no move to suggest");
    }

    static std::vector<Move> legal_among(const JsonPlace& named, const Position& position) {
        const std::vector<Move> legal = position.moves();
        std::vector<Move> moves;
        for (std::size_t index = 0; index < named.list_size(); ++index) {
            if (const auto move = legal_move(legal, tbp::read_move(named.at(index)))) {
                moves.push_back(*move);
            }
        }
        if (moves.empty()) {
            throw Forfeit("named an illegal move: " +
                          tbp::write_move(tbp::read_move(named.at(std::size_t{0})))["location"].dump());
        }
        return moves;
    }

    std::unique_ptr<os::Program> program_;
    TimeLimits limits_;
    std::optional<Position> known_;           // what the bot takes the game to be
    std::chrono::microseconds cpu_counted_{}; // its CPU time after its last move
    std::chrono::microseconds cpu_allowed_{};
    bool greeted_ = false;
    int lines_heard_ = 0;
    std::size_t bytes_heard_ = 0;
};

} // namespace

std::unique_ptr<Mind> outside_mind(std::unique_ptr<os::Program> program, TimeLimits limits) {
    return std::make_unique<OutsideMind>(std::move(program), limits);
}

} // namespace ochimono::engine
