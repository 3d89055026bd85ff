#include "ochimono/engine/players/drops_player.hpp"

#include <algorithm>
#include <cstdlib>

namespace ochimono::engine {
namespace {

using drops::SlotSet;

// The balls that are still on their way down are left out, since the newest are not yet in sight.
drops::PackedField field_at_rest(const drops::Slots& slots) {
    drops::PackedField field;
    for (int slot = 0; slot < drops::field_slots && !slots.resting.is_free(drops::cell_of(slot)); ++slot) {
        field.insert(drops::only(slot), slots.resting.at(drops::cell_of(slot)));
    }
    return field;
}

bool is_settled(const drops::Drops& game) {
    const bool opening_shower = game.steps() < game.dealing().floor + drops::travel_steps;
    return !opening_shower && !game.waiting() && !game.flying();
}

// The slots that will be left once the waiting stones have come.
int room_left(const drops::Drops& game) {
    return drops::field_slots - game.slots().count - game.stones().waiting();
}

// In the last rows before the top it grows impatient, and pays for room.
Foresight foresight_of(const DropsLevel& level, const drops::Drops& game) {
    constexpr int comfortable_room = 40;
    const int short_of = std::clamp(comfortable_room - room_left(game), 0, comfortable_room);
    const int worry = level.minds_height ? 100 * short_of / comfortable_room : 0;
    return {.pops = level.pops_ahead, .patience = 80 - 30 * worry / 100, .relief = worry};
}

SlotSet least_chain(const drops::PackedField& field, const std::vector<SlotSet>& groups) {
    return std::ranges::min(groups, {},
                            [&](SlotSet group) { return drops::PackedField(field).pop(group).points; });
}

Point nearest_cell(SlotSet group, Point cursor) {
    const auto taps_to = [&](int slot) {
        const Point cell = drops::cell_of(slot);
        return std::abs(cell.x - cursor.x) + std::abs(cell.y - cursor.y);
    };
    return drops::cell_of(std::ranges::min(drops::slots_in(group), {}, taps_to));
}

Work<SlotSet> at_once(SlotSet target) {
    co_return target;
}

} // namespace

// Two sides of one level must not notice the same groups.
DropsPlayer::DropsPlayer(const DropsLevel& level, std::uint32_t seed, int seat, Thinking thinking)
    : level_(level), chance_(~seed - seat), seat_(seat), thinking_(thinking), pace_(varied_pace()) {}

// Both sides are dealt the same balls, so two of one level with a steady beat would draw for ever.
Tick DropsPlayer::varied_pace() {
    return level_.pace * (80 + chance_.draw(41)) / 100;
}

std::vector<Input> DropsPlayer::inputs_for(const game::Match& match) {
    const Tick now = match.now();
    const auto* game = match.as<drops::Drops>(seat_);
    const bool between_rounds = match.rounds() != nullptr && match.rounds()->next_start;
    if (game == nullptr || between_rounds || !is_settled(*game)) {
        start_turn(now);
        return {};
    }
    if (now < next_tap_ || !think(*game)) {
        return {};
    }
    const auto action = next_tap(*game, now);
    return action ? std::vector<Input>{{.action = *action}} : std::vector<Input>{};
}

void DropsPlayer::start_turn(Tick now) {
    // It looks for as long as leaves time to cross a usual distance.
    constexpr int usual_taps = 6;
    pop_from_ = now + pace_;
    next_tap_ = now + std::max(pace_ / 3, pace_ - usual_taps * level_.key_gap);
    thought_.reset();
    target_.reset();
}

bool DropsPlayer::think(const drops::Drops& game) {
    if (target_) {
        return true;
    }
    if (thinking_.executor == nullptr) {
        target_ = choose(game).finish();
        return true;
    }
    if (!thought_) {
        thought_ = thinking_.executor->start(choose(game));
    }
    if (thinking_.game_waits || thought_->ready()) {
        target_ = *thought_->wait();
    }
    return target_.has_value();
}

Work<SlotSet> DropsPlayer::choose(const drops::Drops& game) {
    const drops::PackedField field = field_at_rest(game.slots());
    if (std::vector<SlotSet> groups = field.pops(); !groups.empty()) {
        groups = notice(std::move(groups));
        return level_.holds_back ? at_once(least_chain(field, groups))
                                 : best_pop(field, groups, foresight_of(level_, game));
    }
    const bool can_afford_discard = room_left(game) >= game.discard_cost() + drops::side;
    return can_afford_discard ? best_discard(field) : at_once(0);
}

std::vector<SlotSet> DropsPlayer::notice(std::vector<SlotSet> groups) {
    while (std::ssize(groups) > level_.groups_noticed) {
        groups.erase(groups.begin() + chance_.draw(static_cast<int>(groups.size())));
    }
    return groups;
}

std::optional<Action> DropsPlayer::next_tap(const drops::Drops& game, Tick now) {
    if (target_.value_or(0) == 0) {
        start_turn(now); // The dealer may bring something.
        return std::nullopt;
    }
    const Point cursor = game.cursor();
    const Point cell = nearest_cell(target_.value_or(0), cursor);
    next_tap_ = now + level_.key_gap;
    if (cell.x != cursor.x) {
        return cell.x < cursor.x ? Action::left : Action::right;
    }
    if (cell.y != cursor.y) {
        return cell.y < cursor.y ? Action::down : Action::up;
    }
    if (now < pop_from_) {
        next_tap_ = pop_from_;
        return std::nullopt;
    }
    pace_ = varied_pace();
    start_turn(now);
    return Action::pop;
}

} // namespace ochimono::engine
