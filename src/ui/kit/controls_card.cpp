#include "ochimono/ui/kit/controls_card.hpp"

#include "ochimono/game/variations.hpp"
#include "ochimono/ui/kit/hints.hpp"
#include "ochimono/ui/kit/shell.hpp"

#include <map>

namespace ochimono::ui {
namespace {

struct TouchWay {
    Action action;
    std::string_view art;
    std::string_view gesture;
    std::string_view arrow{};
};

const TouchWay& touch_way(Action action) {
    static constexpr auto ways = std::to_array<TouchWay>({{Action::left, "arrow-left", "gesture|Drag", "←"},
                                                          {Action::right, "arrow-right", "gesture|Drag", "→"},
                                                          {Action::down, "arrow-down", "gesture|Drag", "↓"},
                                                          {Action::hard, "hard-drop", "gesture|Flick", "↓"},
                                                          {Action::cw, "turn-right", "gesture|Tap right"},
                                                          {Action::ccw, "turn-left", "gesture|Tap left"},
                                                          {Action::flip, "turn-half", "gesture|Tap twice"},
                                                          {Action::hold, "hold", "gesture|Swipe", "↑"}});
    return ways.at(std::ranges::find(ways, action, &TouchWay::action) - ways.begin());
}

// `at` is the middle left of the first row.
void draw_touch_controls(Painter& painter, Vec at, float width, float pitch, const Shell& shell,
                         const game::Mode& mode, const std::vector<Action>& actions) {
    const auto has = [&](Action action) { return std::ranges::count(actions, action) > 0; };
    const auto label_row = [&](const std::string& label, Box key) {
        painter.text(label, at, style::body.sized(17), key.x - at.x - 8);
        at.y += pitch;
    };
    if (mode.controls == game::Controls::piece) {
        for (const Action action : store::touch_actions) {
            if (has(action)) {
                label_row(
                    action_label(store::Scheme::tetris, word_of(action)),
                    draw_touch_key(painter, shell, mode, action, at + Vec{width, 0}, view::Align::right));
            }
        }
        return;
    }
    const auto row = [&](std::string_view label, std::string_view gesture) {
        label_row(tr(label), view::draw_key(painter, tr(gesture), at + Vec{width, 0}, view::Align::right));
    };
    row("Choose", "gesture|Tap");
    row("Pop", "gesture|Tap again");
    if (has(Action::hold)) {
        row("Swap", "gesture|Drag");
    }
}

} // namespace

game::TouchPlay touch_play(const store::Settings& settings, const game::Mode& mode) {
    const bool wants_buttons =
        settings.touch_scheme == store::TouchScheme::buttons || mode.tools == game::ToolsKind::finesse_drill;
    return wants_buttons && mode.controls == game::Controls::piece ? game::TouchPlay::buttons
                                                                   : game::TouchPlay::gestures;
}

std::string_view button_art(Action action) {
    return touch_way(action).art;
}

Box draw_touch_key(Painter& painter, const Shell& shell, const game::Mode& mode, Action action, Vec at,
                   view::Align align) {
    if (touch_play(shell.settings(), mode) == game::TouchPlay::buttons) {
        const Box key = view::draw_key(painter, "", at, align);
        painter.art(button_art(action), Box::around(key.centre(), 18, 18), colour::paper);
        return key;
    }
    const TouchWay& way = touch_way(action);
    const bool any_side = action == Action::cw && std::ranges::count(mode.actions, Action::ccw) == 0;
    return view::draw_key(painter, tr(any_side ? "gesture|Tap" : way.gesture) + std::string(way.arrow), at,
                          align);
}

store::Scheme scheme_of(const game::Mode& mode) {
    return mode.controls == game::Controls::cursor ? store::Scheme::drops : store::Scheme::tetris;
}

store::Scheme scheme_of_seat(int seat, game::Controls controls) {
    if (controls == game::Controls::cursor) {
        return seat == 0 ? store::Scheme::duel_1 : store::Scheme::duel_2;
    }
    return seat == 0 ? store::Scheme::player_1 : store::Scheme::player_2;
}

std::string action_label(store::Scheme scheme, std::string_view action) {
    static const std::map<std::string_view, std::string_view> labels{
        {"left", "Move left"}, {"right", "Move right"}, {"up", "Move up"},      {"down", "Soft drop"},
        {"hard", "Hard drop"}, {"cw", "Rotate right"},  {"ccw", "Rotate left"}, {"flip", "Rotate 180°"},
        {"hold", "Hold"},      {"pop", "Pop"},          {"pause", "Pause"},     {"retry", "Retry"}};
    using enum store::Scheme;
    const bool has_cursor = scheme == drops || scheme == duel_1 || scheme == duel_2;
    if (has_cursor && action == "hold") {
        return tr("Hold to carry");
    }
    return has_cursor && action == "down" ? tr("Move down") : tr(labels.at(action));
}

void draw_controls(Painter& painter, Box area, const Shell& shell, const game::Mode& mode,
                   const game::Setup& setup) {
    const store::Scheme shown = scheme_of(mode);
    const std::vector<Action> actions = game::actions_in(mode, setup);
    const float pitch = std::min(36.0F, (area.h - 20) / view::real(actions.size()));
    painter.text(tr("Controls"), {area.x, area.y + 7}, style::label, area.w);
    float y = area.y + 20 + pitch / 2;
    if (shell.using_touch()) {
        draw_touch_controls(painter, {area.x, y}, area.w, pitch, shell, mode, actions);
        return;
    }
    for (const store::Binding& binding : shell.settings().bindings) {
        const auto is_this = [&](Action action) { return word_of(action) == binding.action; };
        if (binding.scheme != shown || std::ranges::none_of(actions, is_this)) {
            continue;
        }
        std::vector<std::string> labels;
        for (const std::string& button : binding.buttons) {
            if (store::is_pad_button(button) == shell.using_pad() && labels.size() < 2) {
                labels.insert(labels.begin(), key_label(button));
            }
        }
        float edge = area.right();
        for (const std::string& label : labels) {
            edge = view::draw_key(painter, label, {edge, y}, view::Align::right).x - 6;
        }
        painter.text(action_label(shown, binding.action), {area.x, y}, style::body.sized(17),
                     edge - area.x - 4);
        y += pitch;
    }
}

std::optional<Action> action_of(const store::Settings& settings, store::Scheme scheme,
                                const std::string& button) {
    for (const store::Binding& binding : settings.bindings) {
        if (binding.scheme == scheme && std::ranges::count(binding.buttons, button) > 0) {
            return game::parse_action(binding.action).action;
        }
    }
    return std::nullopt;
}

store::Buttons spare_buttons(const store::Settings& settings, std::string_view action, const game::Mode& mode,
                             bool shared) {
    store::Buttons buttons = settings.buttons(store::Scheme::game, action);
    std::erase_if(buttons, [&](const std::string& button) {
        const auto steers = [&](store::Scheme scheme) {
            return action_of(settings, scheme, button).has_value();
        };
        return steers(scheme_of(mode)) || (shared && (steers(scheme_of_seat(0, mode.controls)) ||
                                                      steers(scheme_of_seat(1, mode.controls))));
    });
    return buttons;
}

void draw_shared_controls(Painter& painter, Box area, const Shell& shell, const game::Mode& mode,
                          const game::Setup& setup) {
    const float pitch = std::min(36.0F, (area.h - 24) / 8);
    const float width = std::min(110.0F, area.w * 0.31F);
    const auto middle = [&](int player) { return area.right() - width * (1.5F - view::real(player)); };
    for (int player = 0; player < 2; ++player) {
        painter.text(tr("{}P", player + 1), {middle(player), area.y + 7}, style::label.centred(), width);
    }
    painter.text(tr("Controls"), {area.x, area.y + 7}, style::label, area.w - 2 * width);
    float y = area.y + 24 + pitch / 2;
    for (const Action action : game::actions_in(mode, setup)) {
        painter.text(action_label(scheme_of(mode), word_of(action)), {area.x, y}, style::body.sized(17),
                     area.w - 2 * width);
        for (int player = 0; player < 2; ++player) {
            if (const auto key = button_for(
                    shell.settings().buttons(scheme_of_seat(player, mode.controls), word_of(action)),
                    false)) {
                view::draw_key(painter, key_label(*key), {middle(player), y}, view::Align::centre);
            }
        }
        y += pitch;
    }
}

} // namespace ochimono::ui
