#pragma once

#include "ochimono/tetris/finesse.hpp"
#include "ochimono/tetris/garbage.hpp"
#include "ochimono/tetris/goal.hpp"
#include "ochimono/tetris/handling.hpp"
#include "ochimono/tetris/lock_delay.hpp"
#include "ochimono/tetris/queue.hpp"
#include "ochimono/tetris/randomisers.hpp"
#include "ochimono/tetris/rising_floor.hpp"
#include "ochimono/tetris/scoring.hpp"
#include "ochimono/tetris/tally.hpp"
#include "ochimono/tetris/well.hpp"

namespace ochimono::tetris {

/// Today's rules: SRS, the 7-bag, hold, lock delay, spins and garbage, timed to the millisecond.
///
/// An imported game is shown by the same class, so that whatever can draw or judge one of our games can do so
/// for it. While `Action::recorded` is held it follows what the inputs say happened: see
/// `modern_recorded.cpp`. To let go of that is to play on from there.
class Modern {
  public:
    enum class Version : std::uint8_t {
        rules_1, ///< A piece that locks wholly above the visible field tops out, even if it fills a row.
        rules_2, ///< As before it, a narrow well has low walls of garbage: see `modern_low_walls.cpp`.
        rules_3,
    };

    Modern(std::uint32_t seed, const Setup& setup, const Keys& keys, const Goal& goal,
           Version version = Version::rules_3);

    void apply(const Input& input, Tick now, Events& events);
    void tick(Tick now, Events& events);

    void receive(int rows, Tick now) { garbage_.receive(rows, now); }

    /// The attack that cancelling has left over since the last call.
    int take_outgoing();

    [[nodiscard]] const Well& well() const { return well_; }
    [[nodiscard]] Status status() const { return well_.status; }
    [[nodiscard]] std::span<const Kind> previews() const {
        return queue_.previews().first(variation_.previews);
    }
    [[nodiscard]] std::optional<Kind> hold() const { return hold_; }
    [[nodiscard]] bool can_hold() const { return can_hold_; }
    [[nodiscard]] const Goal& goal() const { return goal_; }
    [[nodiscard]] const Variation& variation() const { return variation_; }
    [[nodiscard]] Kicks kicks() const { return variation_.kicks; }
    [[nodiscard]] Columns columns() const { return variation_.open_columns(); }
    [[nodiscard]] const Streaks& streaks() const { return streaks_; }
    [[nodiscard]] const Clear& last_clear() const { return last_clear_; }
    [[nodiscard]] const Garbage& garbage() const { return garbage_; }
    [[nodiscard]] const RisingFloor& rising_floor() const { return floor_; }
    [[nodiscard]] const LockDelay& lock_delay() const { return lock_delay_; }
    [[nodiscard]] const Finesse& finesse() const { return finesse_; }
    [[nodiscard]] const Tally& tally() const { return tally_; }
    [[nodiscard]] int attack() const { return attack_; }
    [[nodiscard]] int rows_dug() const { return rows_dug_; }
    [[nodiscard]] int rows_to_dig() const { return rows_to_dig_; }
    [[nodiscard]] int spins() const { return spins_; }
    [[nodiscard]] int best_combo() const { return best_combo_; }
    [[nodiscard]] int rows_risen() const { return floor_.rows_risen(); }

    /// The field as far as it is in play. Only in an old game with low walls is that less than the well's.
    [[nodiscard]] Field stack() const;

    /// The length of the back-to-back chain that is alive, or 0.
    [[nodiscard]] int back_to_back() const { return std::max(0, streaks_.difficult - 1); }
    /// The rows that breaking that chain would release.
    [[nodiscard]] int surge() const { return variation_.clear_rules().surge_of(back_to_back()); }
    /// Those of the rows that rose as garbage: all their cells but one are grey.
    [[nodiscard]] RowSet garbage_among(RowSet rows) const;
    /// The level whose speed the pieces fall at, or 0 if they do not.
    [[nodiscard]] int gravity() const;
    /// How long a piece may rest before it locks, or 0 if only a hard drop locks it.
    [[nodiscard]] Tick lock_time() const;

    [[nodiscard]] bool is_recorded() const { return recorded_; }

    static int microseconds_a_row(int level);

    bool operator==(const Modern&) const = default;
    OCHIMONO_CHECKSUM(Modern, version_, goal_, variation_, handling_, well_, first_level_, queue_, hold_,
                      can_hold_, auto_shift_, repeats_from_, hard_drops_from_, down_held_, gravity_from_,
                      fall_progress_, lock_delay_, spin_, streaks_, last_clear_, garbage_, floor_, finesse_,
                      tally_, attack_, outgoing_, rows_dug_, rows_to_dig_, spins_, best_combo_, recorded_,
                      holes_to_rise_)

  private:
    void press(Action action, Tick now, Events& events);
    void count_press(Action action);
    bool slide(int direction, Tick now, Events& events);
    void turn(Turn turn, Tick now, Events& events);
    void swap_hold(Tick now, Events& events);
    void start_soft_drop(Tick now, Events& events);
    bool fall(Tick now, Events& events);
    void drop_instantly(Tick now, Events& events);
    void run_gravity(Tick now, Events& events);
    void follow_piece(Tick now);
    void follow_move(Tick now);

    void prepare_field();
    void mend_low_walls();
    void spawn(Kind kind, Tick now, Events& events);
    void lock(Tick now, Events& events);
    [[nodiscard]] bool locks_out() const;
    void score_clear(Tick now, Events& events, std::optional<int> recorded_attack = {});
    void send(int rows, Tick now);
    void raise_garbage(Tick now, Events& events);
    void raise_floor(Tick now, Events& events);
    void follow_rise(Garbage::Rise rise, Events& events);
    void top_out(Events& events);
    [[nodiscard]] bool goal_reached() const;

    void follow_recording(const Input& input, Tick now, Events& events);
    void place_as_recorded(const Input& input, Tick now, Events& events);
    void lock_as_recorded(int attack, Tick now, Events& events);
    void raise_recorded_rows(Events& events);
    void lift_until_piece_fits();
    void leave_recording(Tick now, Events& events);

    Version version_;
    Goal goal_;
    Variation variation_;
    Handling handling_;
    Well well_;
    int first_level_;
    Queue<ChosenRandomiser, Variation::most_previews> queue_;
    std::optional<Kind> hold_;
    bool can_hold_;

    AutoShift auto_shift_;
    Tick repeats_from_ = 0;
    Tick hard_drops_from_ = 0;
    bool down_held_ = false;
    Tick gravity_from_ = 0;
    int fall_progress_ = 0; // microseconds
    LockDelay lock_delay_;
    Spin spin_ = Spin::none; // what the piece would make if it locked now

    Streaks streaks_;
    Clear last_clear_;
    Garbage garbage_;
    RisingFloor floor_;
    Finesse finesse_;
    Tally tally_;
    int attack_ = 0;
    int outgoing_ = 0;
    int rows_dug_ = 0;
    int rows_to_dig_ = 0; // those in the field now; they are always its lowest
    int spins_ = 0;
    int best_combo_ = 0;

    bool recorded_;
    std::vector<int> holes_to_rise_;
};

} // namespace ochimono::tetris
