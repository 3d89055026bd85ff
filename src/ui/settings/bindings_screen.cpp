#include "ochimono/ui/settings/settings_screen.hpp"

#include "ochimono/ui/kit/controls_card.hpp"
#include "ochimono/ui/kit/hints.hpp"
#include "ochimono/ui/kit/menu.hpp"
#include "ochimono/ui/kit/shell.hpp"

namespace ochimono::ui {
namespace {

using store::Binding;
using store::Scheme;

constexpr Tick listening_time = 5 * one_second; // a pad has no button to spare for cancelling

std::string scheme_name(Scheme scheme) {
    constexpr std::array names{"Tetris",         "Drops",          "Player 1",  "Player 2",
                               "Duel, Player 1", "Duel, Player 2", "Every game"};
    return tr(names[static_cast<std::size_t>(scheme)]);
}

class BindingsScreen final : public MenuScreen {
  public:
    using MenuScreen::MenuScreen;

    void handle(const Signal& signal) override {
        // An arrow that was just bound may still be down, and must not run down the menu.
        ignore_repeats_ = ignore_repeats_ && !signal.is_press();
        if (signal.repeat && ignore_repeats_) {
            return;
        }
        if (!listening_until_) {
            MenuScreen::handle(signal);
        } else if (signal.is_press() || signal.type == Signal::Type::pointer_press) {
            listening_until_.reset();
            const bool cancels = signal.name == "Escape" && selected()->action != "pause";
            if (signal.is_press() && !cancels) {
                add_or_remove(signal.name);
            }
            ignore_repeats_ = true;
        }
    }

    void update(Tick now) override {
        if (listening_until_ && now >= *listening_until_) {
            listening_until_.reset();
            // Nothing at all arrives from such a key, so this is the only moment to say so.
            shell().notify(
                tr("No key was heard. A key that the system keeps to itself, such as Fn, cannot be used."));
        }
    }

    void draw(Painter& painter) override {
        const Page page = Page::of(painter, painter.tall() ? 0.58F : 0.6F);
        view::draw_heading(painter, tr("Settings"), tr("Controls"));
        menu().draw(painter, rows(), page.menu, {std::min(54.0F, page.menu.h / 10), 21});
        int row = 1;
        for (const Binding* binding : bindings()) {
            if (const auto place = menu().place_of(row++)) {
                draw_summary(painter, *binding, *place);
            }
        }
        view::draw_card(painter, page.card, colour::card, listening_until_ ? colour::amber : colour::border);
        draw_details(painter, page.card.inset(28));
        if (listening_until_) {
            painter.redraw_at(*listening_until_);
        }
    }

    std::vector<Shortcut> shortcuts() override {
        if (listening_until_) {
            return {{{"Escape"}, selected()->action == "pause" ? "" : tr("Cancel")}};
        }
        std::vector<Shortcut> all = MenuScreen::shortcuts();
        if (selected() != nullptr) {
            all.insert(all.end() - 1, {{"Delete", "Pad X"}, tr("Clear"), [this] {
                                           change([](Binding& b) { b.buttons.clear(); });
                                       }});
        }
        return all;
    }

    [[nodiscard]] bool takes_any_key() const override { return listening_until_.has_value(); }

  private:
    Rows rows() override {
        const auto next_scheme = [this](int by) {
            constexpr int count = store::scheme_words.size();
            scheme_ = static_cast<Scheme>((static_cast<int>(scheme_) + by + count) % count);
        };
        Rows all{{.label = tr("Controls for"), .value = scheme_name(scheme_), .adjust = next_scheme}};
        for (const Binding* binding : bindings()) {
            all.push_back({action_label(scheme_, binding->action),
                           [this] { listening_until_ = shell().now() + listening_time; }});
        }
        all.push_back({.label = tr("Reset"), .choose = [this] { reset(); }});
        return all;
    }

    std::vector<const Binding*> bindings() {
        std::vector<const Binding*> found;
        for (const Binding& binding : shell().settings().bindings) {
            if (binding.scheme == scheme_) {
                found.push_back(&binding);
            }
        }
        return found;
    }

    const Binding* selected() {
        const auto all = bindings();
        const int index = menu().selected() - 1;
        return index >= 0 && index < std::ssize(all) ? all[index] : nullptr;
    }

    void change(const std::function<void(Binding&)>& edit) {
        store::Settings changed = shell().settings();
        edit(*std::ranges::find(changed.bindings, *selected()));
        shell().change_settings(changed);
        shell().play("menu-choose");
    }

    void add_or_remove(const std::string& button) {
        const store::Buttons& present = selected()->buttons;
        if (present.size() >= store::most_buttons && std::ranges::count(present, button) == 0) {
            shell().play("refuse");
            shell().notify(tr("An action can have {} keys and buttons at most.", store::most_buttons));
            return;
        }
        change([&](Binding& binding) {
            if (std::erase(binding.buttons, button) == 0) {
                binding.buttons.push_back(button);
            }
        });
    }

    void reset() {
        store::Settings changed = shell().settings();
        const store::Settings usual;
        for (Binding& binding : changed.bindings) {
            if (binding.scheme == scheme_) {
                binding.buttons = usual.buttons(scheme_, binding.action);
            }
        }
        shell().change_settings(changed);
    }

    view::Colour cap_colour(const Binding& binding, const std::string& button) {
        return shell().settings().conflicts(binding, button).empty() ? colour::raised
                                                                     : view::Colour{0xb8324a};
    }

    void draw_summary(Painter& painter, const Binding& binding, Box row) {
        float edge = row.right() - 16;
        if (!button_for(binding.buttons, shell().using_pad())) {
            painter.text(tr("None"), {edge, row.centre().y}, style::small.to_right().in(colour::danger));
        }
        for (auto button = binding.buttons.rbegin(); button != binding.buttons.rend(); ++button) {
            const std::string label = key_label(*button);
            if (store::is_pad_button(*button) == shell().using_pad() &&
                edge - view::key_width(painter, label) > row.x + 200) {
                edge = view::draw_key(painter, label, {edge, row.centre().y}, view::Align::right,
                                      cap_colour(binding, *button))
                           .x -
                       6;
            }
        }
    }

    // Gives the y of the next line.
    float draw_buttons(Painter& painter, const Binding& binding, bool pad, Box area) {
        painter.text(pad ? tr("Pad") : tr("Keyboard"), {area.x, area.y}, style::label);
        Vec at{area.x, area.y + 30};
        for (const std::string& button : binding.buttons) {
            if (store::is_pad_button(button) == pad) {
                if (at.x + view::key_width(painter, key_label(button)) > area.right()) {
                    at = {area.x, at.y + 30};
                }
                at.x = view::draw_key(painter, key_label(button), at, view::Align::left,
                                      cap_colour(binding, button))
                           .right() +
                       6;
            }
        }
        if (!button_for(binding.buttons, pad)) {
            painter.text(tr("None"), at, style::small);
        }
        return at.y + 42;
    }

    void draw_details(Painter& painter, Box area) {
        const view::TextStyle prose = style::body.sized(17).in(colour::muted);
        const Binding* binding = selected();
        painter.text(binding != nullptr ? action_label(scheme_, binding->action) : scheme_name(scheme_),
                     {area.x, area.y + 10}, style::heading, area.w);
        if (binding == nullptr) {
            const bool shared = scheme_ == Scheme::player_1 || scheme_ == Scheme::player_2;
            const bool duel = scheme_ == Scheme::duel_1 || scheme_ == Scheme::duel_2;
            painter.paragraph(
                menu().selected() > 0 ? tr("Goes back to the usual keys and buttons for this set.")
                : shared              ? tr("For two players at one keyboard. Pads use the Tetris buttons.")
                : duel ? tr("For two players at one keyboard. Pads use the Drops buttons.")
                       : tr("Choose an action, then press a key or pad button to add it or take it away."),
                {area.x, area.y + 48}, prose, area.w);
            return;
        }
        float y = draw_buttons(painter, *binding, false, {area.x, area.y + 56, area.w, 0});
        y = draw_buttons(painter, *binding, true, {area.x, y, area.w, 0});
        if (listening_until_) {
            painter.paragraph(tr("Press a key or button. One that is here already is taken away."),
                              {area.x, y}, prose.in(colour::amber), area.w);
            return;
        }
        for (const std::string& button : binding->buttons) {
            for (const Binding* other : shell().settings().conflicts(*binding, button)) {
                if (y < area.bottom() - 10) {
                    const Box key = view::draw_key(painter, key_label(button), {area.x, y}, view::Align::left,
                                                   cap_colour(*binding, button));
                    painter.text(tr("also {} ({})", action_label(other->scheme, other->action),
                                    scheme_name(other->scheme)),
                                 {key.right() + 8, y}, style::small.in(colour::danger),
                                 area.right() - key.right() - 8);
                    y += 32;
                }
            }
        }
    }

    Scheme scheme_ = Scheme::tetris;
    std::optional<Tick> listening_until_;
    bool ignore_repeats_ = false;
};

} // namespace

std::unique_ptr<Screen> bindings_screen(Shell& shell) {
    return std::make_unique<BindingsScreen>(shell);
}

} // namespace ochimono::ui
