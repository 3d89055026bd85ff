#include "ochimono/engine/players/cpu_player.hpp"

namespace ochimono::engine {
namespace {

// A piece that has rested this long is about to lock wherever it is.
Tick last_moment(const tetris::Modern& game) {
    return (game.lock_time() > 0 ? game.lock_time() : tetris::LockDelay::grace) * 3 / 5;
}

// Like a person, it hurries when pieces fall fast, but only up to four times its usual speed.
Tick hurried(Tick usual, int rows_allowed, const tetris::Modern& game) {
    const Tick fall =
        Tick{rows_allowed} * tetris::Modern::microseconds_a_row(std::max(1, game.gravity())) / 1000;
    return std::clamp(fall, usual / 4, usual);
}

// The work holds the mind, because its last slice may outlast the player.
Work<std::vector<Move>> ask(std::shared_ptr<Mind> mind, Position position) {
    co_return co_await mind->choose(std::move(position));
}

} // namespace

// An outside bot is given a moment to quit, and no frame should wait for that.
CpuPlayer::~CpuPlayer() {
    thought_elsewhere_.reset();
    if (const Mind* lane = mind_.get(); thinking_.executor != nullptr) {
        thinking_.executor->post(lane, [last_owner = std::move(mind_)] {});
    }
}

void CpuPlayer::pause() {
    if (thinking_.executor != nullptr) {
        thinking_.executor->post(mind_.get(), [mind = mind_] { mind->rest(); });
    } else {
        mind_->rest();
    }
}

std::optional<CpuPlayer::OwnGame> CpuPlayer::own_game(const game::Match& match) const {
    const auto* rules = match.as<tetris::Modern>(seat_);
    const game::Rounds rounds = match.rounds() != nullptr ? *match.rounds() : game::Rounds{};
    if (rules == nullptr || rules->status() != Status::playing || rounds.next_start || match.ended()) {
        return std::nullopt;
    }
    return OwnGame{rules, {rounds.number, rules->well().pieces}, rounds.start};
}

bool CpuPlayer::is_late() const {
    return !thinking_.game_waits && thought_elsewhere_ && !thought_elsewhere_->ready();
}

void CpuPlayer::look(const game::Match& match) {
    const auto own = own_game(match);
    if (!own || own->piece == piece_ || forfeit_ || is_late()) {
        return;
    }
    if (thought_elsewhere_) {
        take_thought(); // It came too late for its piece, but it may be a forfeit.
    }
    if (forfeit_) {
        return;
    }
    piece_ = own->piece;
    hand_.reset();
    rows_risen_ = own->rules->rows_risen();
    entered_ = match.now();
    next_tap_ = entered_ + hurried(speed_.scaled(Mind::least_effort).pause, 3, *own->rules);
    Work<Moves> thought = ask(mind_, Position::of(*own->rules));
    if (thinking_.executor != nullptr) {
        thought_elsewhere_ = thinking_.executor->start(std::move(thought), mind_.get());
    } else {
        thought_here_.emplace(std::move(thought));
    }
}

void CpuPlayer::take_thought() {
    try {
        hand_.emplace(thought_here_ ? thought_here_->finish() : *thought_elsewhere_->wait(), rows_risen_);
        speed_now_ = speed_.scaled(mind_->effort());
    } catch (const Forfeit& fault) {
        forfeit_ = fault.what();
    }
    thought_here_.reset();
    thought_elsewhere_.reset();
}

std::vector<Input> CpuPlayer::inputs_for(const game::Match& match) {
    const Tick now = match.now();
    const auto own = own_game(match);
    const auto is_due = [&] {
        return now >= next_tap_ ||
               own->rules->lock_delay().rested_for(now - own->start) >= last_moment(*own->rules);
    };
    if (!own || is_late() || !is_due()) {
        return {};
    }
    if (own->piece == piece_ && (thought_here_ || thought_elsewhere_)) {
        take_thought();
        next_tap_ = entered_ + hurried(speed_now_.pause, 3, *own->rules);
    }
    if (forfeit_) {
        return {{.action = Action::finish}};
    }
    std::vector<Input> inputs;
    if (hand_ && own->piece == piece_ && is_due()) {
        for (const Action action : tap(*hand_, *own->rules, now)) {
            inputs.push_back({.action = action});
        }
    }
    return inputs;
}

std::vector<Action> CpuPlayer::tap(Hand& hand, const tetris::Modern& game, Tick now) {
    if (speed_.key_gap == 0) {
        if (std::vector<Action> taps = hand.burst(game); !taps.empty()) {
            return taps;
        }
    }
    const Action action = hand.next(game);
    if (const Tick drop_from = entered_ + speed_now_.piece - 1; action == Action::hard && now < drop_from) {
        next_tap_ = drop_from;
        return {};
    }
    // A run of taps on soft drop stands for holding the key.
    next_tap_ = now + hurried(speed_now_.key_gap, 1, game) / (action == Action::down ? 6 : 1);
    return {action};
}

} // namespace ochimono::engine
