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

Status Match::status() const {
    return std::visit([](const auto& game) { return game.status(); }, rules_);
}

const tetris::Well* Match::well() const {
    const auto well_of = [](const auto& game) -> const tetris::Well* {
        if constexpr (requires { game.well(); }) {
            return &game.well();
        } else {
            return nullptr;
        }
    };
    return std::visit(well_of, rules_);
}

} // namespace ochimono::game
