#include "ochimono/game/match.hpp"

namespace ochimono::game {

void Match::apply(const Input& input, Events& events) {
    if (status() == Status::playing) {
        std::visit([&](auto& game) { game.apply(input, now_, events); }, rules_);
    }
}

void Match::run(Tick last, Events& events) {
    const auto run_ticks = [&](auto& game) {
        while (now_ <= last && !ended_) {
            if (game.status() == Status::playing) {
                game.tick(now_, events);
            }
            ++now_;
            ended_ = game.status() != Status::playing;
            if (!events.empty()) {
                break;
            }
        }
    };
    std::visit(run_ticks, rules_);
}

Status Match::status(int seat) const {
    const Rounds* match = rounds();
    return match != nullptr ? match->status_of(seat) : round_status(seat);
}

Status Match::round_status(int seat) const {
    return visit(seat, [](const auto& game) { return game.status(); });
}

const Rounds* Match::rounds() const {
    const auto rounds_of = [](const auto& rules) -> const Rounds* {
        if constexpr (requires { rules.rounds(); }) {
            return &rules.rounds();
        }
        return nullptr;
    };
    return std::visit(rounds_of, rules_);
}

const tetris::Well* Match::well(int seat) const {
    return visit(seat, []<class Own>(const Own& game) -> const tetris::Well* {
        if constexpr (HasWell<Own>) {
            return &game.well();
        }
        return nullptr;
    });
}

Match::Snapshot Match::snapshot() const {
    const auto of_game = [this](const auto& game) -> Snapshot {
        return [game, next_tick = now_, has_ended = ended_] { return Match(game, next_tick, has_ended); };
    };
    return std::visit(of_game, rules_);
}

std::uint64_t Match::checksum() const {
    Checksum sum;
    std::visit([&](const auto& rules) { sum.add(rules, now_, ended_); }, rules_);
    return sum.value();
}

} // namespace ochimono::game
