#include "ochimono/play/classic_hands.hpp"

#include <algorithm>

namespace ochimono::play {

engine::classic::Hands classic_hands(const store::Choices& choices) {
    using engine::classic::Hands;
    const int taps = choices.number("classic.taps", 0);
    return {taps > 0 ? std::clamp(taps, Hands::slowest, Hands::fastest) : 0,
            std::clamp(choices.number("classic.reaction", Hands{}.reaction), 0, Hands::longest_reaction)};
}

void set_classic_hands(store::Choices& choices, engine::classic::Hands hands) {
    choices.set("classic.taps", hands.taps_a_second);
    choices.set("classic.reaction", hands.reaction);
}

} // namespace ochimono::play
