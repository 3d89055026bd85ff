#pragma once

#include "ochimono/engine/players/cpu_player.hpp"
#include "ochimono/engine/players/drops_levels.hpp"
#include "ochimono/engine/players/drops_search.hpp"

namespace ochimono::engine {

/// The source for a seat of Drops that the CPU plays. It reads the balls at rest and its own meter, and walks
/// the cursor to its group with the arrows, a tap at a time.
class DropsPlayer final : public game::Source {
  public:
    /// `seed` decides which groups it notices, and how its pace wavers.
    DropsPlayer(const DropsLevel& level, std::uint32_t seed, int seat, Thinking thinking = {});

    std::vector<Input> inputs_for(const game::Match& match) override;

  private:
    Tick varied_pace();
    /// Forgets its target, and counts its pace from `now`.
    void start_turn(Tick now);
    Work<drops::SlotSet> choose(const drops::Drops& game);
    std::vector<drops::SlotSet> notice(std::vector<drops::SlotSet> groups);
    /// Whether the target is known.
    bool think(const drops::Drops& game);
    std::optional<Action> next_tap(const drops::Drops& game, Tick now);

    DropsLevel level_;
    Chance chance_;
    int seat_;
    Thinking thinking_;

    Tick pace_; // Of this turn.
    Tick pop_from_ = 0;
    Tick next_tap_ = 0;
    std::optional<os::Answer<drops::SlotSet>> thought_;
    std::optional<drops::SlotSet> target_; // Empty if there is nothing worth doing.
};

} // namespace ochimono::engine
