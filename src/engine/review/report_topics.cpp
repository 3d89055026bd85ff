#include "ochimono/engine/review/report.hpp"

namespace ochimono::engine {

// NOLINTNEXTLINE(readability-function-size): a table
const TopicInfo& info_of(Topic topic) {
    using enum TopicInfo::Format;
    using C = Count;
    using T = Topic;
    constexpr std::nullopt_t none = std::nullopt;
    // clang-format off
    static constexpr auto table = std::to_array<TopicInfo>({
        {T::pace, "pace", "Pieces a second", C::moves, C::time, 100'000, hundredths, true, none,
         "were quicker", "were slower", "A slower pace"},
        {T::attack, "attack", "Attack a piece", C::attack, C::moves, 100, hundredths, true, 50,
         "sent more with each piece", "sent less with each piece", "Clears that sent little"},
        {T::digging, "digging", "Rows dug a piece", C::dug, C::moves_on_garbage, 100, hundredths, true, 30,
         "were better at digging", "were worse at digging", "Slow digging"},
        {T::stack, "stack", "Own stack, in rows", C::own_rows, C::moves, 10, tenths, false, 60,
         "kept your stack lower", "stacked higher", "A tall stack"},
        {T::t_spins, "t_spins", "T pieces spun", C::t_spins, C::t_pieces, 100, share, true},
        {T::keys, "keys", "Keys a piece", C::keys, C::moves, 100, hundredths, false, none,
         "", "wasted keys", "Extra keys"},
        {T::pauses, "pauses", "Time in long pauses", C::paused, C::time, 100, percent, false, 2,
         "", "stopped to think", "Long pauses"},
        {T::unforced_losses, "unforced_losses", "Unforced top-outs", C::unforced_losses, none, 1, whole, false, none,
         "outlasted their mistakes", "topped out on your own stack"},
        {T::burst_taken, "burst_taken", "Closing burst taken", C::closing_attack, C::rounds_won, 1, whole, false, none,
         "", "were caught by a burst"},
        {T::burst_sent, "burst_sent", "Closing burst sent", C::closing_attack, C::rounds_won, 1, whole, true, none,
         "finished with a burst"},
        {T::pieces_a_line, "pieces_a_line", "Pieces a line", C::moves, C::lines, 100, hundredths, false, 255,
         "needed fewer pieces", "needed more pieces", "Pieces left on the board"},
        {T::pieces_a_row, "pieces_a_row", "Pieces a garbage row", C::moves, C::dug, 100, hundredths, false, 300,
         "dug with fewer pieces", "dug with more pieces", "Pieces that dug nothing"},
        {T::big_clears, "big_clears", "Lines in big clears", C::big_lines, C::lines, 100, percent, true, 70,
         "made bigger clears", "made smaller clears", "Small clears"},
        {T::tetris_rate, "tetris_rate", "Tetris rate", C::big_lines, C::lines, 100, percent, true, 50,
         "made more of your lines Tetrises", "burned more of your lines", "Burned lines"},
        {T::lines_lasted, "lines", "Lines", C::lines, C::rounds, 1, whole, true, 100,
         "lasted longer", "topped out early", "Topping out early"},
        {T::rows_lasted, "rows", "Garbage cleared", C::dug, C::rounds, 1, whole, true, none,
         "lasted longer", "topped out early", "Topping out early"},
        {T::time_lasted, "time", "Time", C::time, C::rounds, 0.001, seconds, true, none,
         "lasted longer", "topped out early", "Topping out early"},
        {T::pop_pace, "pop_pace", "Pops a minute", C::moves, C::time, 600'000, tenths, true, none,
         "popped more often", "popped less often", "A slower pace"},
        {T::stones, "stones", "Stones a pop", C::attack, C::moves, 100, hundredths, true, none,
         "sent more with each pop", "sent less with each pop"},
        {T::points, "points", "Points a pop", C::score, C::moves, 1, whole, true, none,
         "scored more with each pop", "scored less with each pop", "Small pops"},
        {T::chains, "chains", "Pops that chained", C::chains, C::moves, 100, share, true},
        {T::chances, "chances", "Points in sight, taken", C::score, C::in_sight, 100, percent, true, 90,
         "", "passed up points in sight", "Chances passed up"},
        {T::balls_left, "balls_left", "Balls left", C::balls_left, C::rounds, 1, whole, false, none,
         "", "stranded balls", "Stranded balls"},
    });
    // clang-format on
    return *std::ranges::find(table, topic, &TopicInfo::topic);
}

} // namespace ochimono::engine
