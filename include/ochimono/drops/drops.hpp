#pragma once

#include "ochimono/core/event.hpp"
#include "ochimono/core/input.hpp"
#include "ochimono/drops/dealer.hpp"
#include "ochimono/drops/groups.hpp"
#include "ochimono/drops/stones.hpp"

#include <optional>
#include <string>

namespace ochimono::drops {

struct Setup {
    std::string balls{}; ///< the mark of each ball, from slot 0
    int stage = 1;
    bool dealer = true;
    int pops = 0;  ///< the most that a puzzle allows; 0 for no limit
    int swaps = 0; ///< the most that a chain puzzle allows
    int chain = 0; ///< the waves that it asks for

    bool operator==(const Setup&) const = default;
    OCHIMONO_CHECKSUM(Setup, balls, stage, dealer, pops, swaps, chain)
};

enum class Goal : std::uint8_t {
    arcade, ///< Stages, each faster than the last.
    puzzle, ///< No dealer and no discards. It is won by emptying the field.
    duel,   ///< One side of two. Points become stones.
    blitz,  ///< Two minutes, and the chain that is running then.
    calm,   ///< Time brings no balls. It lasts until the player finishes it.
    chain,  ///< No dealer. A few swaps and then one pop, which has to set off a long enough chain.
};

/// The step that an arrow or a swap takes.
constexpr Point step_of(Action action) {
    constexpr std::array<Point, 4> steps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    return steps[static_cast<int>(action) - (is_swap(action) ? static_cast<int>(Action::swap_left) : 0)];
}

/// The arrow that leads from one cell towards another, along the row first.
constexpr Action arrow_towards(Point from, Point to) {
    if (from.x != to.x) {
        return to.x < from.x ? Action::left : Action::right;
    }
    return to.y < from.y ? Action::down : Action::up;
}

/// The game of Drops: a cursor, swaps, pops and chains on top of the slots' motion.
class Drops {
  public:
    static constexpr int steps_a_second = 60;
    static constexpr Tick blitz_time = 2 * one_minute;
    /// With the swap, a group is lit for this long before it bursts, so that a chain can be followed.
    static constexpr int glow_steps = 24;

    Drops(std::uint32_t seed, const Setup& setup, Goal goal = Goal::arcade, Rules rules = Rules::discard);

    void apply(const Input& input, Tick now, Events& events);
    void tick(Tick now, Events& events) {
        if (clock_.starts_frame(now)) {
            step(events);
        }
    }

    /// How stones cross between the two sides of a Duel.
    int take_outgoing() { return stones_.take_outgoing(); }
    void receive(int count, Tick /*now*/) { stones_.receive(count, steps()); }

    [[nodiscard]] Goal goal() const { return goal_; }
    [[nodiscard]] Status status() const { return status_; }
    [[nodiscard]] const Slots& slots() const { return slots_; }
    [[nodiscard]] Point cursor() const { return cursor_; }
    [[nodiscard]] std::int64_t score() const { return score_; }
    [[nodiscard]] int stage() const { return stage_; }
    [[nodiscard]] int removed() const { return removed_; }
    [[nodiscard]] int best_chain() const { return best_chain_; }
    [[nodiscard]] int pops() const { return pops_; }
    [[nodiscard]] int swaps() const { return swaps_; }
    /// Towards the stage's quota.
    [[nodiscard]] int progress() const { return has_swap() ? stage_points_ : removed_; }
    [[nodiscard]] Rules rules() const { return rules_; }
    [[nodiscard]] bool has_swap() const { return rules_ == Rules::swap; }
    [[nodiscard]] bool has_dealer() const { return has_dealer_; }
    [[nodiscard]] bool is_puzzle() const { return goal_ == Goal::puzzle; }
    [[nodiscard]] bool has_stages() const { return has_dealer_ && goal_ == Goal::arcade; }
    [[nodiscard]] const Stones& stones() const { return stones_; }

    /// The steps run so far.
    [[nodiscard]] std::int64_t steps() const { return clock_.frames(); }
    /// What the dealer goes by at the moment.
    [[nodiscard]] Stage dealing() const;
    /// The balls that the dealer owes for a discard.
    [[nodiscard]] int discard_cost() const;

    /// 0 if there is none.
    [[nodiscard]] int pop_limit() const { return pop_limit_; }
    /// Of a chain puzzle.
    [[nodiscard]] int swap_limit() const { return swap_limit_; }
    [[nodiscard]] int chain_wanted() const { return chain_wanted_; }

    /// Whether the ball in a cell could be swapped now.
    [[nodiscard]] bool can_swap(Point cell) const;
    /// The steps until the balls of the last swap are at rest. A pop waits for them.
    [[nodiscard]] int settling() const { return settling_; }

    /// Whether a removal's wait is running, in which a pop is put off and never discards.
    [[nodiscard]] bool waiting() const { return wait_ > 0; }
    /// The steps until the groups that are lit burst; 0 if none is.
    [[nodiscard]] int glow_left() const { return glowing_ ? wait_ : 0; }
    /// Of the last removal.
    [[nodiscard]] int wave() const { return wave_; }
    [[nodiscard]] bool flying() const { return flight_ > 0; }

    bool operator==(const Drops&) const = default;
    OCHIMONO_CHECKSUM(Drops, slots_, dealer_, goal_, pop_limit_, has_dealer_, stage_, clock_, status_,
                      cursor_, request_, wait_, wave_, flight_, removed_, best_chain_, pops_, score_, stones_,
                      rules_, swap_limit_, chain_wanted_, swaps_, settling_, glowing_, stage_points_)

  private:
    struct Request {
        Point cell;
        bool may_discard;

        bool operator==(const Request&) const = default;
        OCHIMONO_CHECKSUM(Request, cell, may_discard)
    };

    void move_cursor(Point to, Events& events);
    void swap(Point to, Events& events);
    void press_pop();
    void step(Events& events);
    void run_removal(Events& events);
    void end_wait(Events& events);
    void serve(const Request& request, Events& events);
    void remove_wave(const std::vector<Group>& groups, Events& events);
    void remove_ball(int slot, Events& events);
    void break_stones(const Group& group, Events& events);
    void make_stones(int points, Point from, Events& events);
    void deal(Events& events);
    [[nodiscard]] bool is_out_of_time() const;
    void next_stage();
    [[nodiscard]] Status puzzle_status() const;

    Slots slots_;
    Dealer dealer_;
    Goal goal_;
    int pop_limit_;
    bool has_dealer_;
    int stage_;
    FrameClock clock_{std::int64_t{steps_a_second} * 10'000};
    Status status_ = Status::playing;
    Point cursor_{5, 0};
    std::optional<Request> request_;
    int wait_ = 0;
    int wave_ = 0; // of the last removal; 0 for a discard
    int flight_ = 0;
    int removed_ = 0;
    int best_chain_ = 0;
    int pops_ = 0;
    std::int64_t score_ = 0;
    Stones stones_;
    Rules rules_;
    int swap_limit_;
    int chain_wanted_;
    int swaps_ = 0;
    int settling_ = 0;
    bool glowing_ = false;
    int stage_points_ = 0;
};

} // namespace ochimono::drops
