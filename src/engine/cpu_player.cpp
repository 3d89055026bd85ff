#include "ochimono/engine/cpu_player.hpp"

#include "ochimono/engine/channel.hpp"

namespace ochimono::engine {
namespace {

// A piece that has rested this long is about to lock wherever it is.
constexpr Tick last_moment = tetris::LockDelay::grace * 3 / 5;

// Like a person, it hurries when pieces fall fast, but only up to four times its usual speed.
Tick hurried(Tick usual, int rows_allowed, const tetris::Modern& game) {
    const Tick fall = Tick{rows_allowed} * tetris::Modern::microseconds_a_row(game.well().level) / 1000;
    return std::clamp(fall, usual / 4, usual);
}

} // namespace

CpuPlayer::~CpuPlayer() {
    if (thought_.valid() && thought_.wait_for(std::chrono::seconds(0)) == std::future_status::timeout) {
        mind_->interrupt();
    }
}

void CpuPlayer::rest() {
    if (!thought_.valid()) {
        mind_->rest();
        return;
    }
    thought_ = std::async(std::launch::async, [mind = mind_.get(), thought = std::move(thought_)]() mutable {
        std::vector<Move> moves = thought.get();
        mind->rest();
        return moves;
    });
}

std::optional<CpuPlayer::Seat> CpuPlayer::seat_in(const game::Match& match) const {
    Seat seat{match.as<tetris::Modern>(), {}, 0};
    if (const auto* versus = match.as<tetris::Versus>(); versus != nullptr && !versus->next_round()) {
        seat = {&versus->player(side_), {.round = versus->round()}, versus->round_start()};
    }
    if (seat.game == nullptr || seat.game->status() != Status::playing || match.ended()) {
        return std::nullopt;
    }
    seat.turn.piece = seat.game->well().pieces;
    return seat;
}

bool CpuPlayer::still_thinking() const {
    return thinking_ == Thinking::background && thought_.valid() &&
           thought_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
}

void CpuPlayer::look(const game::Match& match) {
    const auto seat = seat_in(match);
    if (!seat || seat->turn == turn_ || forfeit_ || still_thinking()) {
        return;
    }
    if (thinking_ != Thinking::in_step && thought_.valid()) {
        take_thought(); // it came too late for its piece, but it may be a forfeit
        return;
    }
    turn_ = seat->turn;
    hand_.reset();
    next_tap_ = match.now() + hurried(pace_.pause, 3, *seat->game);
    drop_from_ = match.now() + pace_.piece - 1;
    thought_ = std::async(thinking_ == Thinking::in_step ? std::launch::deferred : std::launch::async,
                          &Mind::choose, mind_.get(), Position::of(*seat->game));
}

void CpuPlayer::take_thought() {
    try {
        hand_.emplace(thought_.get());
    } catch (const Forfeit& fault) {
        forfeit_ = fault.what();
    }
}

std::vector<Input> CpuPlayer::act(const game::Match& match) {
    look(match);
    const Tick now = match.now();
    const auto seat = seat_in(match);
    if (!seat || still_thinking() ||
        (now < next_tap_ && seat->game->lock_delay().rested_for(now - seat->start) < last_moment)) {
        return {};
    }
    if (!forfeit_ && seat->turn == turn_ && thought_.valid()) {
        take_thought();
    }
    std::vector<Action> taps;
    if (forfeit_) {
        taps = {Action::finish};
    } else if (hand_ && seat->turn == turn_) {
        taps = tap(*hand_, *seat->game, now);
    }
    std::vector<Input> inputs;
    inputs.reserve(taps.size());
    for (const Action action : taps) {
        inputs.push_back({.tick = now, .action = action, .player = static_cast<std::uint8_t>(side_)});
    }
    return inputs;
}

std::vector<Action> CpuPlayer::tap(Hand& hand, const tetris::Modern& game, Tick now) {
    if (pace_.key_gap == 0) {
        if (std::vector<Action> taps = hand.burst(game); !taps.empty()) {
            return taps;
        }
    }
    const Action action = hand.next(game);
    if (action == Action::hard && now < drop_from_) {
        next_tap_ = drop_from_;
        return {};
    }
    // A run of taps on soft drop stands for holding the key.
    next_tap_ = now + hurried(pace_.key_gap, 1, game) / (action == Action::down ? 6 : 1);
    return {action};
}

void run_with(std::span<CpuPlayer* const> players, game::Session& session, Tick last, Events& events) {
    const game::Match& match = session.match();
    while (!match.ended() && match.now() <= last) {
        for (CpuPlayer* player : players) {
            player->look(match);
        }
        for (CpuPlayer* player : players) {
            for (const Input& input : player->act(match)) {
                session.feed(input);
            }
        }
        session.run_to(match.now(), events);
    }
}

} // namespace ochimono::engine
