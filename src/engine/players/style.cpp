#include "ochimono/engine/players/style.hpp"

#include "ochimono/engine/bot/beam.hpp"

namespace ochimono::engine {
namespace {

Weights weights_of(const Style& style) {
    Weights weights = weights_for(Aim::attack);
    for (std::size_t index = 0; index < weights.size(); ++index) {
        weights[index] = static_cast<std::int16_t>(
            (weights[index] * (100 - style.tidiness) + 2 * weights_for(Aim::sprint)[index] * style.tidiness) /
            100);
    }
    const auto add = [&](int index, int amount) {
        weights[index] = static_cast<std::int16_t>(weights[index] + amount);
    };
    for (int gaps = 0; gaps < terms::slot_gaps.columns; ++gaps) {
        add(terms::slot_gaps.at(0, gaps), style.double_slot);
        add(terms::slot_gaps.at(1, gaps), style.triple_slot);
    }
    for (int ready = 0; ready < terms::well.columns; ++ready) {
        add(terms::well.at(0, ready), style.side_well * (ready + 1));
    }
    add(terms::height[0], style.height);
    return weights;
}

} // namespace

Work<Thought> think_in_style(Position position, Style style, int budget) {
    constexpr int room_to_build = 14;
    position.taste = style.taste;
    if (style.combo_columns > 0 && !position.board.is_narrow() &&
        (position.streaks.clears > 0 || position.board.stack_height() + position.incoming < room_to_build)) {
        position.combo_well = {Board::width - style.combo_columns, style.combo_columns};
    }
    const Weights weights = weights_of(style);
    std::vector<Move> moves = position.moves();
    co_return co_await search(std::move(position), std::move(moves), Aim::attack, weights, budget,
                              style.taste.perfect > 0);
}

} // namespace ochimono::engine
