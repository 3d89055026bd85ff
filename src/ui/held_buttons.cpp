#include "ochimono/ui/held_buttons.hpp"

#include "ochimono/game/playback.hpp"

namespace ochimono::ui {
namespace {

constexpr Tick first_cursor_repeat = 190;
constexpr Tick next_cursor_repeats = 55;

bool same_action(const Input& a, const Input& b) {
    return a.action == b.action && a.player == b.player;
}

Input release_of(const Input& press) {
    return {.action = press.action, .edge = Edge::release, .player = press.player};
}

} // namespace

std::optional<Action> action_of(const store::Settings& settings, store::Scheme scheme, const Signal& press) {
    for (const store::Binding& binding : settings.bindings) {
        if (binding.scheme == scheme && std::ranges::count(binding.buttons, press.name) > 0) {
            return game::parse_action(binding.action).action;
        }
    }
    return std::nullopt;
}

std::vector<Input> releases_after(const game::Replay& replay) {
    std::vector<Input> releases;
    for (const Input& key : game::keys_down(replay, game::longest_game + 1)) {
        releases.push_back(release_of(key));
    }
    return releases;
}

void HeldButtons::press(const Signal& button, const Input& meaning) {
    release(button);
    down_.push_back({button.name, button.pad, meaning, button.time, button.time + first_cursor_repeat});
}

std::optional<Input> HeldButtons::release(const Signal& button) {
    const auto found = std::ranges::find_if(
        down_, [&](const Down& d) { return d.name == button.name && d.pad == button.pad; });
    if (found == down_.end()) {
        return std::nullopt;
    }
    const Input meaning = found->meaning;
    down_.erase(found);
    const bool still_held =
        std::ranges::any_of(down_, [&](const Down& d) { return same_action(d.meaning, meaning); });
    return still_held ? std::nullopt : std::optional(release_of(meaning));
}

std::vector<Input> HeldButtons::release_all() {
    std::vector<Input> releases;
    releases.reserve(down_.size());
    for (const Down& button : down_) {
        releases.push_back(release_of(button.meaning));
    }
    down_.clear();
    return releases;
}

std::vector<tetris::Held> HeldButtons::held_at(Tick now) const {
    std::vector<tetris::Held> held;
    for (const Down& button : down_) {
        const Input& key = button.meaning;
        if (std::ranges::none_of(held, [&](const tetris::Held& other) {
                return other.action == key.action && other.player == key.player;
            })) {
            held.push_back({key.action, std::clamp<Tick>(now - button.since, 0, one_minute), key.player});
        }
    }
    return held;
}

std::optional<Input> HeldButtons::take_repeat(Tick now) {
    for (auto button = down_.rbegin(); button != down_.rend(); ++button) {
        if (button->meaning.action == Action::pop) {
            continue;
        }
        if (button->next_repeat > now) {
            break;
        }
        const Tick due = button->next_repeat;
        // An older key does not make up for the time in which a newer one had the say.
        for (Down& each : down_) {
            each.next_repeat = std::max(each.next_repeat, due + next_cursor_repeats);
        }
        return Input{.tick = due, .action = button->meaning.action};
    }
    return std::nullopt;
}

} // namespace ochimono::ui
