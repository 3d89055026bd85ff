#include "ochimono/play/match_saver.hpp"

#include "ochimono/core/checksum.hpp"

#include <utility>

namespace ochimono::play {

void MatchSaver::follow(const net::ShownMatch& match, Tick now) {
    turn_to(match.number());
    if (is_decided_ || !match.own()) {
        return;
    }
    const int own = *match.own();
    if (!is_saved_ && net::is_race(match.mode()) && match.board(own).ended()) {
        finish(*match.own_recording(), own);
    } else if (now >= next_entry_) {
        next_entry_ = now + store::GameSaver::interval;
        game::Replay recording = *match.own_recording();
        recording.touch = touch_;
        if (is_saved_ && recording.outcome->decided) { // The other boards arrive late, and so does a place.
            finish(recording, own);
        } else if (!is_saved_ && recording.end > 0) {
            (saver_ ? *saver_ : saver_.emplace(new_saver(recording, own))).flush(recording);
        }
    }
}

void MatchSaver::save_result(const net::MatchResult& result) {
    turn_to(result.number);
    if (result.own) {
        finish(result.recording(), *result.own);
    }
}

void MatchSaver::save_as_it_stands(const net::ShownMatch& match) {
    turn_to(match.number());
    if (!is_saved_ && match.own()) {
        finish(*match.own_recording(), *match.own());
    }
}

// A process that takes the seat back comes to the same id, and so to the same record.
store::GameSaver MatchSaver::new_saver(const game::Replay& recording, int entrant) {
    Checksum id;
    id.add(room_code_, number_, recording.seed, entrant);
    return {archive_, *recording.mode, id.value()};
}

void MatchSaver::finish(game::Replay recording, int entrant) {
    recording.touch = touch_;
    is_saved_ = true;
    is_decided_ = recording.outcome->decided;
    if (saver_ || recording.end > 0) { // One that ended in its countdown was no game.
        std::exchange(saver_, std::nullopt).value_or(new_saver(recording, entrant)).finish(recording);
    }
}

void MatchSaver::turn_to(int number) {
    if (std::exchange(number_, number) != number) {
        saver_.reset();
        touch_ = game::TouchPlay::none;
        is_saved_ = is_decided_ = false;
    }
}

} // namespace ochimono::play
