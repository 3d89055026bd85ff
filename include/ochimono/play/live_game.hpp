#pragma once

#include "ochimono/game/undo.hpp"
#include "ochimono/play/game_clock.hpp"
#include "ochimono/play/playable.hpp"
#include "ochimono/play/record_comparison.hpp"
#include "ochimono/play/sources.hpp"
#include "ochimono/store/game_saver.hpp"

namespace ochimono::play {

/// A game being played, with no screen. It owns the session, the clock, the saving and one source of inputs
/// for each seat. It reads no clock itself: every time that it is given is the program's, in milliseconds.
class LiveGame final : public Playable {
  public:
    /// With no archive the game is not saved.
    explicit LiveGame(GameRequest request, MakeSource make_source = keys_only,
                      store::Archive* archive = nullptr);

    /// Call every frame: counts down, runs the ticks that the clock has reached, and has them saved.
    void update(Tick now);
    GameChanges take_changes() { return std::exchange(changes_, {}); }

    void press(int seat, const Button& button, Action action, Tick time) override;
    void release(const Button& button, Tick time) override;
    void release_keys() override;
    void tap(int seat, const Input& input, Tick time) override;
    void follow_gesture(int seat, const Gesture& gesture, Tick time) override;
    void mark_touch(game::TouchPlay touch) override { session_.mark_touch(touch); }
    void catch_up(Tick time) override;

    /// Skips what is left of the opening.
    void start(Tick now);
    void pause();
    /// A timed game goes on after a countdown, so that the player can find the piece.
    void resume(Tick now);

    /// Each is false if there is no such move. An undo also brings back a game that has ended.
    bool undo(Tick now);
    bool redo(Tick now);
    void mark_assisted() { session_.mark_assisted(); }

    /// A game as it stood, with what could be redone.
    struct Snapshot {
        game::Session session;
        game::Undo undo;
    };
    [[nodiscard]] Snapshot snapshot() const { return {session_, undo_}; }
    /// Gives this game up, and goes on with another of its mode. That counts as an undo.
    void restore(Snapshot other, Tick now);

    /// Ends a running game as it stands, for a goal that its rules know nothing of.
    void stop() { end(); }
    /// Puts the game aside for Continue.
    void leave();
    /// Gives the game up. `restart` may follow.
    void abandon();
    /// Plays another game, with just one beat of countdown. Keys that are down stay down.
    void restart(GameRequest request);

    [[nodiscard]] const GameRequest& request() const { return request_; }
    [[nodiscard]] const game::Session& session() const { return session_; }
    [[nodiscard]] const game::Match& match() const override { return session_.match(); }
    [[nodiscard]] const game::Mode& mode() const override { return session_.mode(); }
    [[nodiscard]] const game::Setup& setup() const override { return session_.replay().setup; }
    [[nodiscard]] const RecordComparison& comparison() const { return comparison_; }
    [[nodiscard]] Phase phase() const override { return phase_; }
    [[nodiscard]] bool paused() const override { return paused_; }
    [[nodiscard]] game::Seats own_seats() const override;
    [[nodiscard]] bool has_input_waiting() const override;
    [[nodiscard]] int beats() const override { return beats_; }
    [[nodiscard]] int beats_left() const override { return beats_left_; }

  private:
    static constexpr int full_countdown = 3;

    [[nodiscard]] KeySource* keys(int seat) const { return dynamic_cast<KeySource*>(sources_[seat].get()); }
    void fill_seats();
    void start_saving();
    void count_down(Tick now);
    [[nodiscard]] bool is_ticking() const { return phase_ == Phase::running && !paused_ && !resuming_; }
    void resume_after_break(Tick now);
    void run_through(Tick last);
    void run_waiting_input();
    void end();
    void resume_after_seek(Tick now);
    void write_recording();

    GameRequest request_;
    MakeSource make_source_;
    store::Archive* archive_;

    game::Session session_;
    game::Undo undo_;
    std::array<std::unique_ptr<game::Source>, most_seats> sources_;
    std::optional<store::GameSaver> saver_;
    RecordComparison comparison_;
    GameClock clock_;
    GameChanges changes_;

    Phase phase_ = Phase::opening;
    bool paused_ = false;
    bool resuming_ = false; // The countdown after a pause is running.
    int beats_ = full_countdown;
    int beats_left_ = 0;
    std::optional<Tick> countdown_ends_;
};

} // namespace ochimono::play
