#include "ochimono/play/live_game.hpp"

#include "ochimono/game/playback.hpp"
#include "ochimono/os/dates.hpp"

namespace ochimono::play {

namespace {

/// While the credits roll, the game ends as a win whatever the player does.
bool is_already_won(const game::Match& match) {
    return match.visit(0, [](const auto& game) {
        if constexpr (requires { game.frames_rolled(); }) {
            return game.frames_rolled().has_value();
        }
        return false;
    });
}

game::Session session_for(GameRequest& request) {
    const auto played = std::exchange(request.played, nullptr);
    game::Session session = played ? *played : game::Session(request.replay);
    if (request.from_end) {
        session.seek(request.replay.end);
        session.cut();
    }
    return session;
}

} // namespace

using game::Opening;

LiveGame::LiveGame(GameRequest request, MakeSource make_source, store::Archive* archive)
    : request_(std::move(request)), make_source_(std::move(make_source)), archive_(archive),
      session_(session_for(request_)) {
    fill_seats();
    start_saving();
}

void LiveGame::fill_seats() {
    for (int seat = 0; seat < mode().seats; ++seat) {
        if (keys(seat) == nullptr) {
            sources_[seat] = make_source_(request_, seat);
        }
    }
}

void LiveGame::start_saving() {
    if (archive_ == nullptr) {
        return;
    }
    if (const auto resumed = std::exchange(request_.resumed, nullptr)) {
        saver_.emplace(*archive_, *resumed);
    } else {
        saver_.emplace(*archive_);
    }
    comparison_ = RecordComparison::before(*archive_, session_.replay());
}

void LiveGame::update(Tick now) {
    if (paused_) {
        return;
    }
    if (phase_ == Phase::opening && (request_.from_end || mode().opening == Opening::at_once)) {
        start(now);
    } else if (resuming_ || (phase_ == Phase::opening && mode().opening == Opening::countdown)) {
        count_down(now);
    }
    // A game that goes on is first shown as it was left.
    if (is_ticking() && !(request_.from_end && changes_.started)) {
        clock_.advance_to(now);
        run_through(game::last_tick_of_frame(clock_.tick_at(now), match().now(), has_input_waiting()));
    }
}

void LiveGame::count_down(Tick now) {
    countdown_ends_ = countdown_ends_.value_or(now + beats_ * game::countdown_beat);
    beats_left_ = game::beats_in(*countdown_ends_ - now);
    if (beats_left_ == 0 && resuming_) {
        resume_after_break(now);
    } else if (beats_left_ == 0) {
        start(now);
    }
}

void LiveGame::start(Tick now) {
    changes_.started = true;
    beats_left_ = 0;
    if (request_.from_end) {
        resume_after_seek(now);
        return;
    }
    game::Replay replay = session_.replay();
    for (int seat = 0; seat < mode().seats; ++seat) {
        replay.setup.seats[seat].keys.held =
            keys(seat) != nullptr ? keys(seat)->start(now) : std::vector<Held>{};
    }
    session_ = game::Session(replay);
    phase_ = Phase::running;
    clock_.set(now, 0);
}

void LiveGame::press(int seat, const Button& button, Action action, Tick time) {
    catch_up(time);
    if (keys(seat) != nullptr) {
        keys(seat)->press(button, action, time);
    }
}

void LiveGame::release(const Button& button, Tick time) {
    catch_up(time);
    for (int seat = 0; seat < mode().seats; ++seat) {
        if (keys(seat) != nullptr) {
            keys(seat)->release(button);
        }
    }
}

void LiveGame::release_keys() {
    for (int seat = 0; seat < mode().seats; ++seat) {
        if (keys(seat) != nullptr) {
            keys(seat)->pause();
        }
    }
}

void LiveGame::tap(int seat, const Input& input, Tick time) {
    catch_up(time);
    if (keys(seat) != nullptr) {
        keys(seat)->tap(input);
    }
}

void LiveGame::follow_gesture(int seat, const Gesture& gesture, Tick time) {
    catch_up(time);
    if (keys(seat) != nullptr) {
        keys(seat)->follow(seat, gesture);
    }
}

void LiveGame::catch_up(Tick time) {
    // A key can come between a game's first picture and its first update.
    if (phase_ == Phase::opening && mode().opening == Opening::at_once && !request_.from_end && !paused_) {
        start(time);
    }
    if (is_ticking()) {
        clock_.advance_to(time - 1);
        run_through(clock_.tick_at(time - 1));
    }
}

void LiveGame::run_waiting_input() {
    if (phase_ == Phase::running && !resuming_ && has_input_waiting()) {
        run_through(match().now());
    }
}

void LiveGame::run_through(Tick last) {
    if (last < match().now()) {
        return;
    }
    const std::array seats{sources_[0].get(), sources_[1].get()};
    game::run_with(seats, session_, std::min(last, game::longest_game), changes_.events);
    if (match().ended() || match().time() >= game::longest_game) {
        end();
    } else if (saver_) {
        saver_->follow(session_);
    }
}

void LiveGame::end() {
    phase_ = Phase::ended;
    changes_.ended = true;
    if (saver_) {
        comparison_.saved = saver_->finish(session_);
    }
    write_recording();
    for (int seat = 0; seat < mode().seats; ++seat) {
        if (keys(seat) == nullptr) { // An outside bot ends with its source.
            changes_.fault = changes_.fault ? changes_.fault : sources_[seat]->fault();
            sources_[seat].reset();
        }
    }
}

void LiveGame::pause() {
    if (!paused_) {
        run_waiting_input();
    }
    paused_ = true;
    if (saver_) {
        saver_->flush(session_);
    }
    for (const auto& source : sources_) {
        if (source) {
            source->pause();
        }
    }
}

void LiveGame::resume(Tick now) {
    paused_ = false;
    clock_.set(now, match().now());
    countdown_ends_.reset();
    const bool between_rounds = match().rounds() != nullptr && match().rounds()->next_start;
    if (phase_ == Phase::running && mode().timed && !between_rounds) { // A round has its own countdown.
        resuming_ = true;
        beats_ = full_countdown;
    }
}

bool LiveGame::undo(Tick now) {
    const bool went = undo_.undo(session_);
    if (went) {
        resume_after_seek(now);
    }
    return went;
}

bool LiveGame::redo(Tick now) {
    const bool went = undo_.redo(session_);
    if (went) {
        resume_after_seek(now);
    }
    return went;
}

void LiveGame::restore(Snapshot other, Tick now) {
    if (saver_) {
        saver_->abandon(session_);
    }
    session_ = std::move(other.session);
    session_.mark_assisted();
    undo_ = std::move(other.undo);
    request_.replay = session_.replay();
    phase_ = Phase::running;
    start_saving();
    resume_after_seek(now);
}

void LiveGame::resume_after_seek(Tick now) {
    if (std::exchange(phase_, Phase::running) == Phase::ended) { // That game is saved, and this is another.
        start_saving();
        fill_seats();
    }
    changes_.rewound = true;
    changes_.ended = false;
    changes_.events.clear();
    release_keys();
    resume_after_break(now);
}

void LiveGame::resume_after_break(Tick now) {
    resuming_ = false;
    clock_.set(now, match().now());
    for (const Input& release : game::releases_of_keys_down(session_.replay(), match().now() + 1)) {
        session_.feed(release);
    }
    for (int seat = 0; seat < mode().seats; ++seat) {
        if (keys(seat) != nullptr) {
            keys(seat)->press_held_keys();
        }
    }
}

void LiveGame::leave() {
    run_waiting_input();
    if (saver_) {
        saver_->leave(session_);
    }
    changes_.left = phase_ == Phase::running;
    // A try in which nothing was pressed does not replace one in which something was.
    if (phase_ != Phase::ended && !(request_.recorded && session_.replay().inputs.empty())) {
        write_recording();
    }
    for (int seat = 0; seat < mode().seats; ++seat) {
        if (keys(seat) == nullptr) {
            sources_[seat].reset();
        }
    }
}

void LiveGame::abandon() {
    run_waiting_input();
    if (phase_ == Phase::running && is_already_won(match())) {
        run_through(game::longest_game);
        changes_.events.clear();
    }
    if (saver_) {
        saver_->abandon(session_);
    }
    leave();
}

void LiveGame::restart(GameRequest request) {
    request_ = std::move(request);
    session_ = session_for(request_);
    undo_ = {};
    changes_ = {};
    phase_ = Phase::opening;
    resuming_ = false;
    beats_ = 1;
    beats_left_ = 0;
    countdown_ends_.reset();
    fill_seats();
    start_saving();
}

void LiveGame::write_recording() {
    if (archive_ != nullptr && !request_.record_path.empty()) {
        request_.recorded = true;
        game::Replay replay = session_.recording();
        replay.date = os::date_now();
        archive_->write_recording(request_.record_path, std::move(replay));
    }
}

game::Seats LiveGame::own_seats() const {
    game::Seats own;
    for (int seat = 0; seat < mode().seats; ++seat) {
        own[seat] = keys(seat) != nullptr;
    }
    return own;
}

bool LiveGame::has_input_waiting() const {
    return std::ranges::any_of(std::array{keys(0), keys(1)}, [](const KeySource* source) {
        return source != nullptr && source->has_input_waiting();
    });
}

} // namespace ochimono::play
