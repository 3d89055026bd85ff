#include "prediction.hpp"

namespace ochimono::net {

bool Prediction::may_step(const SyncedBoard& board) const {
    return board.seats() == 1 || (match_.now() == board.track(seat_).until &&
                                  match_.now() < board.horizon(known_) && !unconfirmed_loss(match_, known_));
}

void Prediction::step(const SyncedBoard& board, Events& heard) {
    Events events;
    board.run(match_, match_.now() + 1, &events);
    for (const Event& event : events) {
        if (event.seat == seat_ && event.kind != Event::Kind::round_won) {
            heard.push_back(event);
        }
    }
    if (unconfirmed_loss(match_, known_)) {
        revise(board);
    }
}

// The end of a round stops the player's own side too, so a guess stops short of one that the opponent may yet
// escape. If that is earlier than what has been shown, the old guess is kept.
void Prediction::revise(const SyncedBoard& board) {
    const Tick known = board.seats() > 1 ? board.track(1 - seat_).until : 0;
    game::Match guess = board.match();
    if (!board.is_over()) {
        board.run(guess, board.track(seat_).until);
    }
    if (const auto loss = unconfirmed_loss(guess, known)) {
        if (*loss < unconfirmed_loss(match_, known_).value_or(match_.now())) {
            return;
        }
        guess = board.match();
        board.run(guess, *loss);
    }
    match_ = std::move(guess);
    known_ = known;
}

std::optional<Tick> Prediction::unconfirmed_loss(const game::Match& match, Tick known) const {
    const game::Rounds* rounds = match.rounds();
    if (rounds == nullptr || match.round_status(1 - seat_) == Status::playing) {
        return std::nullopt;
    }
    const Tick end = rounds->next_start ? *rounds->next_start - game::Rounds::interval : match.time();
    return end >= known ? std::optional(end) : std::nullopt;
}

} // namespace ochimono::net
