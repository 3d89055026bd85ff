#include "ochimono/ui/journey/journey_screen.hpp"

#include "map_view.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "stage_screens.hpp"
#include "stage_words.hpp"

#include <cmath>

namespace ochimono::ui {

namespace journey = engine::journey;

namespace {

class JourneyScreen final : public Screen {
  public:
    using Screen::Screen;

    void handle(const Signal& signal) override {
        switch (signal.nav) {
        case Nav::left:
        case Nav::right:
            select(selected_ + (signal.nav == Nav::left ? -1 : 1));
            break;
        case Nav::up:
        case Nav::down:
            turn_chapter(signal.nav == Nav::up ? 1 : -1);
            break;
        case Nav::choose:
            start();
            break;
        case Nav::back:
            shell().play("menu-back");
            shell().screens().close();
            break;
        case Nav::none:
            handle_pointer(signal);
            break;
        }
    }

    void draw(Painter& painter) override {
        // The player may have gone on from stage to stage.
        if (const int next = progress_.next().index(); next != next_) {
            selected_ = next_ = next;
        }
        layout_ = MapLayout::of(painter, stage().chapter());
        draw_map(painter, layout_, progress_, stage());
    }

    std::vector<Shortcut> shortcuts() override {
        std::vector<Shortcut> all{
            {.buttons = {"Left/Right", "Pad Left/Right"}, .text = tr("Choose"), .keys_only = true},
            {{"Up/Down", "Pad Up/Down"}, tr("journey|Chapter")}};
        if (progress_.is_open(stage())) {
            all.push_back(
                {{"Return", "Pad A"}, progress_.is_unfinished(stage()) ? tr("Continue") : tr("Play")});
        }
        all.push_back({{"Escape", "Pad B"}, tr("Back")});
        return all;
    }

    [[nodiscard]] std::string way_back() const override { return tr("journey|Back to the map"); }

  private:
    [[nodiscard]] const journey::Stage& stage() const { return journey::stages()[selected_]; }
    [[nodiscard]] int first_of_chapter() const { return selected_ - stage().number() + 1; }

    void select(int index) {
        if (index != selected_ && index >= 0 && index < std::ssize(journey::stages())) {
            selected_ = index;
            shell().play("menu-move");
        }
    }

    void turn_chapter(int by) {
        const journey::Stage& next = progress_.next();
        select(next.chapter() == stage().chapter() + by
                   ? next.index()
                   : first_of_chapter() + by * journey::stages_a_chapter);
    }

    void start() {
        const bool is_open = progress_.is_open(stage());
        shell().play(is_open ? "menu-choose" : "refuse");
        if (is_open) {
            shell().screens().open(stage_screen(shell(), stage(), Briefing::seen));
        }
    }

    // A finger cannot point, so its first tap on a stage only shows the card.
    void handle_pointer(const Signal& signal) {
        constexpr float reach = 64;
        const auto distance = [&](Vec to) { return std::hypot(to.x - signal.at.x, to.y - signal.at.y); };
        const auto* const nearest = std::to_address(std::ranges::min_element(layout_.nodes, {}, distance));
        const int index = first_of_chapter() + static_cast<int>(nearest - layout_.nodes.data());
        const float to_arrow = std::min(distance(layout_.arrows[0]), distance(layout_.arrows[1]));
        const bool is_on_node = distance(*nearest) < std::min(reach, to_arrow);
        if (signal.type == Signal::Type::wheel) {
            select(selected_ + (signal.y < 0 ? 1 : -1));
        } else if (signal.is_click() && (layout_.card.contains(signal.at) ||
                                         (is_on_node && (index == selected_ || !shell().using_touch())))) {
            selected_ = is_on_node ? index : selected_;
            start();
        } else if (is_on_node && (signal.is_click() || (signal.is_rest() && !shell().using_touch()))) {
            select(index);
        } else if (signal.is_click() && to_arrow < reach) {
            turn_chapter(to_arrow < distance(layout_.arrows[0]) ? 1 : -1);
        }
    }

    play::JourneyProgress progress_{shell().files()};
    int next_ = progress_.next().index();
    int selected_ = next_;
    MapLayout layout_;
};

} // namespace

std::unique_ptr<Screen> journey_screen(Shell& shell) {
    return std::make_unique<JourneyScreen>(shell);
}

std::string next_stage_words(Shell& shell) {
    return stage_name(play::JourneyProgress(shell.files()).next());
}

void play_next_stage(Shell& shell) {
    shell.screens().open(journey_screen(shell));
    shell.screens().open(stage_screen(shell, play::JourneyProgress(shell.files()).next(), Briefing::wanted));
}

} // namespace ochimono::ui
