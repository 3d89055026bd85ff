#include "ochimono/view/duel_renderer.hpp"

#include "ochimono/view/drops_renderer.hpp"

namespace ochimono::view {

std::vector<Box> draw_game(Painter& painter, const game::Duel& game, const game::Match& match,
                           const RecentEvents& recent, const SeatNames& names) {
    const Box screen = painter.screen();
    std::vector<Box> fields;
    for (int seat = 0; seat < 2; ++seat) {
        const auto frame =
            DropsFrame::centred(painter, {screen.w * (real(seat) + 0.5F) / 2, screen.h / 2}, screen.w / 26);
        draw_field(painter, frame, game.game(seat), match.time() - game.rounds().start, recent, seat);
        painter.text(names[seat], {frame.box().x, frame.box().bottom() + 20}, style::strong, frame.box().w);
        fields.push_back(frame.box());
    }
    return fields;
}

} // namespace ochimono::view
