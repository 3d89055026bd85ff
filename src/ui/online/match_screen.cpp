#include "match_status.hpp"
#include "ochimono/ui/game_view/game_view.hpp"
#include "ochimono/ui/kit/dialog.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "race_boards.hpp"
#include "room_screen.hpp"
#include "room_words.hpp"

namespace ochimono::ui {
namespace {

constexpr Tick last_picture = 900;

class MatchScreen final : public Screen {
  public:
    MatchScreen(Shell& owner, SharedRoom room) : Screen(owner), room_(std::move(room)), game_(room_->game()) {
        game_.follow(shown().own().value_or(0));
    }

    void handle(const Signal& signal) override {
        if (!game_.is_playing()) {
            handle_watcher(signal);
        } else if (view_.handle(game_, signal) == GameView::Handled::no && signal.name == "Escape") {
            open_menu(); // Whatever Pause is bound to, there is a way out.
        }
    }

    void update(Tick now) override {
        ScreenStack& screens = shell().screens();
        if (game_.take_new_match()) {
            screens.replace(match_screen(shell(), room_));
            return;
        }
        present();
        if (in_play()) {
            last_played_ = now;
        } else if (shown().result() == nullptr) {
            screens.close(); // The lobby says what has gone wrong.
        } else if (now >= last_played_ + last_picture) {
            game_.take_result();
            screens.replace(outcome_screen(shell(), room_));
        }
    }

    void draw(Painter& painter) override {
        if (net::is_race(shown().mode())) {
            draw_race(painter);
        } else {
            layout_ = {};
            draw_picture(painter, own_side_first());
        }
        draw_link_status(painter, room_->client());
        // The tip of a gesture stands where the field says who is waited for.
        const bool tip_is_in_the_way = shown().waited_for() && hand_room() == view::HandRoom::gestures;
        if (game_.is_playing() && !tip_is_in_the_way) {
            view_.draw_touch(painter, game_);
        }
    }

    std::vector<Shortcut> shortcuts() override {
        const store::Settings& settings = shell().settings();
        std::vector<Shortcut> all;
        if (game_.is_playing()) {
            all = view_.hints(game_);
            all.push_back(
                {settings.buttons(store::Scheme::game, "pause"), tr("Menu"), [this] { open_menu(); }});
        } else if (shown().result() == nullptr) {
            if (net::is_race(shown().mode())) {
                all.push_back({{"Tab", "Pad LT"}, tr("Next board"), [this] {
                                   game_.follow((game_.followed() + 1) % shown().boards());
                               }});
            }
            all.push_back({{"Escape", "Pad Start"}, tr("Room"), [this] { shell().screens().close(); }});
        }
        return all;
    }

    [[nodiscard]] Music music() const override { return view_.music(game_); }
    [[nodiscard]] bool in_play() const override {
        return shown().result() == nullptr && !room_->client().failure();
    }
    [[nodiscard]] bool takes_fingers() const override { return game_.is_playing(); }
    [[nodiscard]] view::HandRoom hand_room() const override {
        return shown().own() ? view_.hand_room(game_.mode()) : view::HandRoom::none;
    }
    void covered() override { view_.interrupt(game_); }

  private:
    void present() { view_.present(game_, game_.take_changes()); }
    [[nodiscard]] const net::ShownMatch& shown() const { return game_.shown(); }

    void handle_watcher(const Signal& signal) {
        if (!signal.is_click() || shown().result() != nullptr) {
            return;
        }
        for (const RaceLayout::Tile& tile : layout_.tiles) {
            if (tile.box.contains(signal.at) && tile.entrant < shown().boards()) {
                game_.follow(tile.entrant);
            }
        }
    }

    void draw_race(Painter& painter) {
        const int followed = game_.followed();
        layout_ = RaceLayout::of(painter, shown(), followed);
        Painter part = painter.corner(layout_.picture, layout_.scale);
        const std::string place = fmt::format("{} / {}", shown().place_of(followed), shown().boards());
        draw_picture(part,
                     {.subtitle = shown().own() == followed
                                      ? ""
                                      : tr("Watching {}", player_name(shown().entrants()[followed].name)),
                      .readouts = {{tr("Place"), place, colour::amber}}});
        if (shown().has_forfeited(followed)) {
            view::draw_banner(part, view_.fields().front(), tr("Forfeited"), 40);
        }
        painter.redraw_at(part.next_frame());
        draw_rivals(painter, layout_, room_->client());
    }

    [[nodiscard]] view::Captions own_side_first() const {
        view::Captions captions;
        if (const auto own = shown().own()) {
            captions.left_seat = *own;
            captions.names[*own] = tr("{} (you)", player_name(shown().entrants()[*own].name));
        }
        return captions;
    }

    void draw_picture(Painter& painter, view::Captions captions) {
        view_.draw(painter, game_, std::move(captions), layout_.scale);
        draw_field_notes(painter, room_->client(), view_.fields());
    }

    void open_menu() {
        const auto give_up = [this] { room_->client().give_up(); };
        const auto goes_on = [this] { // The match does so under its menu, with its sounds.
            present();
            return in_play();
        };
        open_dialog(shell(), {.title = tr("The match goes on"),
                              .text = tr("Nobody can pause a match online."),
                              .answers = {{tr("Keep playing")}, {tr("Give up"), give_up}},
                              .over_game = true,
                              .music = music(),
                              .stays_open = goes_on});
    }

    SharedRoom room_;
    play::OnlineGame& game_;
    GameView view_{shell()};
    RaceLayout layout_;
    Tick last_played_ = shell().now();
};

} // namespace

std::unique_ptr<Screen> match_screen(Shell& shell, SharedRoom room) {
    return std::make_unique<MatchScreen>(shell, std::move(room));
}

} // namespace ochimono::ui
