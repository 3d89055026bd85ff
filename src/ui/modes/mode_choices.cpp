#include "ochimono/ui/modes/mode_choices.hpp"

#include "ochimono/game/variations.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/kit/text_entry.hpp"

#include <algorithm>
#include <charconv>

namespace ochimono::ui {
namespace {

std::optional<std::uint32_t> seed_from(const std::string& text) {
    std::uint32_t seed = 0;
    const char* last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, seed);
    return error == std::errc() && end == last ? std::optional(seed) : std::nullopt;
}

class ModeOptionsScreen final : public MenuScreen {
  public:
    ModeOptionsScreen(Shell& owner, const game::Mode& mode, std::optional<std::uint32_t>& seed,
                      std::function<void()> play, std::function<Rows()> choices)
        : MenuScreen(owner), mode_(mode), seed_(seed), play_(std::move(play)), choices_(std::move(choices)) {}

    void draw(Painter& painter) override {
        const Rows all = rows();
        const float height = std::max(compact_menu.pitch, painter.fingertip()) * view::real(all.size());
        const Box card = Box::around(painter.screen().centre() + Vec{0, -10}, 600, 112 + height);
        painter.veil(colour::night.faded(0.86F));
        view::draw_card(painter, card);
        painter.text(tr(mode_.name), {card.x + 48, card.y + 52}, style::menu.in(colour::amber), card.w - 96);
        menu().draw(painter, all, {card.x + 24, card.y + 92, card.w - 48, height}, compact_menu);
    }

    [[nodiscard]] bool is_overlay() const override { return true; }

  private:
    Rows rows() override {
        Rows all = choices_();
        all.push_back({.label = tr("Seed"),
                       .choose = [this] { ask_for_seed(); },
                       .value = seed_ ? std::to_string(*seed_) : tr("Random")});
        all.push_back({tr("Play"), [this] {
                           shell().screens().close();
                           play_();
                       }});
        return all;
    }

    void ask_for_seed() {
        const auto check = [](const std::string& text) {
            return text.empty() || seed_from(text) ? ""
                                                   : tr("A seed is a whole number from 0 to {}.", UINT32_MAX);
        };
        shell().screens().open(text_entry_screen(
            shell(), {.title = tr("Seed"),
                      .subtitle = tr("The same seed deals the same pieces. Such a game is never a best."),
                      .placeholder = tr("Random"),
                      .text = seed_ ? std::to_string(*seed_) : "",
                      .letters = "1234567890",
                      .longest = 10,
                      .check = check,
                      .done = [this](const std::string& text) { seed_ = seed_from(text); }}));
    }

    const game::Mode& mode_;
    std::optional<std::uint32_t>& seed_;
    std::function<void()> play_;
    std::function<Rows()> choices_;
};

} // namespace

game::Setup ModeChoices::setup() const {
    game::Setup setup;
    setup.tetris.endless = mode_->may_be_endless && chosen("endless", {1}, 0) == 1;
    if (!mode_->menu_levels.empty()) {
        const int level = chosen("level", mode_->menu_levels, mode_->menu_levels.front());
        setup.tetris.level = level == mode_->levels.front() ? std::nullopt : std::optional(level);
    }
    if (length() != game::usual_length) {
        setup.tetris.lines = length();
    }
    return setup;
}

int ModeChoices::length() const {
    return chosen("lines", mode_->lengths, game::usual_length);
}

Rows ModeChoices::rows() const {
    const tetris::Setup now = setup().tetris;
    Rows all;
    if (!mode_->menu_levels.empty()) {
        all.push_back(stepping_row(tr("Starting level"), "level", mode_->menu_levels,
                                   now.level.value_or(mode_->levels.front())));
    }
    if (!mode_->lengths.empty()) {
        all.push_back(stepping_row(tr("Length"), "lines", mode_->lengths, length()));
    }
    if (mode_->may_be_endless) {
        all.push_back({.label = tr("Endless"),
                       .value = now.endless ? tr("On") : tr("Off"),
                       .adjust = [owner = shell_, name = key("endless"), on = now.endless](int /*by*/) {
                           owner->files().choices().set(name, on ? 0 : 1);
                       }});
    }
    return all;
}

std::string ModeChoices::key(std::string_view option) const {
    return fmt::format("{}.{}", mode_->id, option);
}

int ModeChoices::chosen(std::string_view option, const std::vector<int>& offered, int usual) const {
    const int stored = shell_->files().choices().number(key(option), -1);
    return std::ranges::count(offered, stored) > 0 ? stored : usual;
}

Row ModeChoices::stepping_row(std::string label, std::string_view option, const std::vector<int>& offered,
                              int value) const {
    const auto index = std::ranges::find(offered, value) - offered.begin();
    return {.label = std::move(label),
            .value = game::to_text(game::Figure::lines, value),
            .adjust = [owner = shell_, &offered, index, name = key(option)](int by) {
                const auto count = std::ssize(offered);
                owner->files().choices().set(name, offered[(index + by + count) % count]);
            }};
}

std::unique_ptr<Screen> mode_options_screen(Shell& shell, const game::Mode& mode,
                                            std::optional<std::uint32_t>& seed, std::function<void()> play,
                                            std::function<Rows()> choices) {
    return std::make_unique<ModeOptionsScreen>(shell, mode, seed, std::move(play), std::move(choices));
}

} // namespace ochimono::ui
