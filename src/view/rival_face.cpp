#include "ochimono/view/rival_face.hpp"

#include "ochimono/view/renderer.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <numbers>

namespace ochimono::view {
namespace {

struct Reaction {
    Mood mood = Mood::calm;
    float age = 1; ///< from 0 to 1
};

// The newest attack that either side has made. A single line is not worth a look.
Reaction reaction_to_attacks(Painter& painter, const RecentEvents& recent, int seat) {
    constexpr Tick length = 1100;
    Reaction newest;
    for (const int sender : {1 - seat, seat}) {
        for (const Event::Kind kind : {Event::Kind::cleared, Event::Kind::stones_sent}) {
            recent.animate(painter, sender, kind, length, [&](const Event& event, float age) {
                if (event.count >= (kind == Event::Kind::cleared ? 2 : 1) && age <= newest.age) {
                    newest = {sender == seat ? Mood::attacking : Mood::hit, age};
                }
            });
        }
    }
    return newest;
}

Reaction reaction_of(Painter& painter, const game::Match& match, int seat, const RecentEvents& recent) {
    const game::Rounds& rounds = *match.rounds();
    if (rounds.winner) {
        return {rounds.winner == seat ? Mood::won : Mood::lost};
    }
    if (rounds.next_start) {
        const bool standing = match.round_status(seat) == Status::playing;
        return {standing ? Mood::won : Mood::lost};
    }
    const Reaction reaction = reaction_to_attacks(painter, recent, seat);
    return reaction.mood == Mood::calm && is_in_danger(match, seat) ? Reaction{Mood::in_danger} : reaction;
}

} // namespace

void draw_rival(Painter& painter, Box box, int level, Mood mood) {
    constexpr std::array faces{"calm", "attacking", "hit", "in-danger", "won", "lost"};
    painter.art(fmt::format("rivals/{}", level), box);
    painter.art(fmt::format("rivals/{}", faces.at(static_cast<std::size_t>(mood))), box);
}

// It hops as it attacks, and shakes when it is hit.
void draw_rival_in_play(Painter& painter, Box box, int level, const game::Match& match, int seat,
                        const RecentEvents& recent) {
    if (level == 0) {
        return;
    }
    const auto [mood, age] = reaction_of(painter, match, seat, recent);
    if (const float t = progress(age, 0.35F); !painter.look().reduced_motion && t < 1) {
        const float turn = std::numbers::pi_v<float> * t;
        box.y -= mood == Mood::attacking ? 0.16F * box.w * std::sin(turn) : 0;
        box.x += mood == Mood::hit ? 0.08F * box.w * std::sin(6 * turn) * (1 - t) : 0;
    }
    draw_rival(painter, box, level, mood);
}

} // namespace ochimono::view
