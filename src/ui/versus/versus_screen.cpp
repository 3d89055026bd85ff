#include "match_options_screen.hpp"
#include "ochimono/engine/players/drops_levels.hpp"
#include "ochimono/engine/players/levels.hpp"
#include "ochimono/play/improvement.hpp"
#include "ochimono/play/seating.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/online/screens.hpp"
#include "ochimono/ui/versus/screens.hpp"
#include "ochimono/view/rival_face.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ochimono::ui {
namespace {

using view::real;

// The tiles are numbered as they are read: two lines of rivals, and then a line of these three.
constexpr int rivals_a_line = 5;
constexpr int friend_tile = engine::highest_level;
constexpr int online_tile = friend_tile + 1;
constexpr int rules_tile = friend_tile + 2;
constexpr int tile_count = friend_tile + 3;
constexpr float tile_gap = 10;

int tile_towards(int tile, Nav way) {
    if (way == Nav::left || way == Nav::right) {
        return (tile + (way == Nav::left ? tile_count - 1 : 1)) % tile_count;
    }
    const int column = tile < friend_tile ? tile % rivals_a_line : 2 * (tile - friend_tile);
    const int line = (tile / rivals_a_line + (way == Nav::up ? 2 : 1)) % 3;
    return line < 2 ? line * rivals_a_line + column : friend_tile + (column + 1) * 3 / 7;
}

Box place_of_tile(int tile, Box area) {
    const float last_line = std::clamp(area.h * 0.22F, 100.0F, 120.0F);
    const float pitch = (area.h - last_line) / 2;
    const bool is_rival = tile < friend_tile;
    const float across = (area.w + tile_gap) / (is_rival ? rivals_a_line : 3);
    const int line = tile / rivals_a_line;
    return {area.x + across * real(tile % rivals_a_line), area.y + pitch * real(line), across - tile_gap,
            is_rival ? pitch - tile_gap : last_line};
}

std::string duel_habit(const engine::DropsLevel& level) {
    return level.most_swaps == 0 ? tr("Pops any group that it sees.")
                                 : tr("Builds a chain with up to {} swaps.", level.most_swaps);
}

class VersusScreen final : public Screen {
  public:
    explicit VersusScreen(Shell& owner) : Screen(owner) {
        selected_ = chosen_.two_players() ? friend_tile : chosen_.level(mode()) - 1;
        catch_up();
    }

    void handle(const Signal& signal) override {
        if (signal.nav == Nav::back) {
            shell().play("menu-back");
            shell().screens().close();
        } else if (signal.nav == Nav::choose) {
            open_selected();
        } else if (signal.nav != Nav::none) {
            select(tile_towards(selected_, signal.nav));
        } else if (signal.is_click() || signal.is_rest()) {
            follow_pointer(signal);
        }
    }

    void draw(Painter& painter) override {
        const Page page = Page::of(painter, painter.tall() ? 0.58F : 0.68F);
        view::draw_heading(painter, tr("Versus"), tr("Choose a rival"), 260);
        draw_games(painter, painter.tall() ? page.card.right() : page.menu.right());
        for (int tile = 0; tile < tile_count; ++tile) {
            tiles_[tile] = place_of_tile(tile, page.menu);
            const bool lit = tile == selected_;
            view::draw_card(painter, tiles_[tile], lit ? colour::paper : colour::card,
                            lit ? colour::amber : colour::border);
            if (tile < friend_tile) {
                draw_rival_tile(painter, tiles_[tile], tile + 1, lit);
            } else {
                draw_other_tile(painter, tiles_[tile], tile, lit);
            }
        }
        view::draw_card(painter, page.card);
        if (selected_ < friend_tile) {
            draw_rival_card(painter, page.card.inset(24), selected_ + 1);
        } else {
            draw_other_card(painter, page.card.inset(24));
        }
    }

    std::vector<Shortcut> shortcuts() override {
        return {{.buttons = {"Left/Right", "Pad Left/Right"}, .text = tr("Choose"), .keys_only = true},
                {{"Return", "Pad A"}, selected_ < friend_tile ? tr("Play") : tr("Select")},
                {.buttons = {"Tab", "Pad Y"},
                 .text = tr("Tetris or Drops"),
                 .run = [this] { change_game(); },
                 .keys_only = true},
                {{"Escape", "Pad B"}, tr("Back")}};
    }

    void uncovered() override { catch_up(); }

  private:
    [[nodiscard]] const game::Mode& mode() const { return chosen_.mode(); }
    [[nodiscard]] bool is_duel() const { return mode().game == game::Game::drops; }

    // A match changes the score, and its results may have gone on to the next rival.
    void catch_up() {
        selected_ = selected_ < friend_tile ? chosen_.level(mode()) - 1 : selected_;
        scores_ = shell().files().games().ask_in_slices(
            [played = &mode()](store::Records& records) { return play::rival_scores(records, *played); });
    }

    void change_game() {
        shell().play("menu-move");
        chosen_.swap_mode();
        catch_up();
    }

    void select(int tile) {
        if (tile != selected_) {
            shell().play("menu-move");
        }
        selected_ = tile;
        if (tile < friend_tile) {
            chosen_.set_level(mode(), tile + 1);
        }
    }

    // A finger cannot rest on a rival to read about them, so its first tap only selects.
    void follow_pointer(const Signal& signal) {
        if (signal.is_click() && other_game_.contains(signal.at)) {
            change_game();
        }
        for (int tile = 0; tile < tile_count; ++tile) {
            if (tiles_[tile].contains(signal.at)) {
                const bool only_asks = shell().using_touch() && tile < friend_tile && tile != selected_;
                select(tile);
                if (signal.is_click() && !only_asks) {
                    open_selected();
                }
            }
        }
    }

    void open_selected() {
        shell().play("menu-choose");
        if (selected_ <= friend_tile) {
            chosen_.set_two_players(selected_ == friend_tile);
        }
        if (selected_ < friend_tile) {
            start_chosen_match(shell());
        } else {
            shell().screens().open(selected_ == online_tile
                                       ? online_screen(shell())
                                       : match_options_screen(shell(), selected_ == friend_tile));
        }
    }

    [[nodiscard]] play::Score score_against(int level) const {
        return scores_.get() != nullptr ? scores_.get()->at(level - 1) : play::Score{};
    }

    void draw_games(Painter& painter, float right) {
        const Box both{right - 300, 34, 300, 56};
        view::draw_card(painter, both);
        for (const bool drops : {false, true}) {
            const Box half{drops ? both.centre().x : both.x, both.y, both.w / 2, both.h};
            if (drops == is_duel()) {
                painter.rounded(half.inset(5), 12, colour::lit);
            } else {
                other_game_ = Box::around(half.centre(), half.w, 100);
            }
            painter.text(
                drops ? tr("Drops") : tr("Tetris"), half.centre(),
                style::strong.sized(20).centred().in(drops == is_duel() ? colour::paper : colour::muted),
                half.w - 20);
        }
    }

    void draw_rival_tile(Painter& painter, Box box, int level, bool lit) const {
        const play::Score score = score_against(level);
        const float size = std::min(box.w - 20, box.h - 96);
        const Vec middle = box.centre();
        const view::TextStyle small = style::small.in(lit ? colour::soft_ink : colour::muted);
        painter.text(std::to_string(level), {box.x + 12, box.y + 18}, small);
        if (score.won > 0 || level <= chosen_.highest_beaten(mode())) {
            painter.art("check", {box.right() - 30, box.y + 8, 20, 20},
                        lit ? colour::soft_ink : colour::good);
        }
        view::draw_rival(painter, Box::around({middle.x, middle.y - 20}, size, size), level);
        painter.text(tr(engine::cpu_level(level).name), {middle.x, middle.y + size / 2},
                     style::strong.centred().in(lit ? colour::ink : colour::paper), box.w - 12);
        if (score.won + score.lost > 0) {
            painter.text(fmt::format("{} – {}", score.won, score.lost), {middle.x, middle.y + size / 2 + 26},
                         small.centred(), box.w - 12);
        }
    }

    struct TileWords {
        std::string title;
        std::string note;
        std::string about;
    };

    [[nodiscard]] TileWords other_words(int tile) const {
        if (tile == friend_tile) {
            return {tr("Two players"), tr("A friend beside you"),
                    tr("Share the keyboard, or use pads. The first pad is Player 1's.")};
        }
        if (tile == online_tile) {
            return {tr("Online"), tr("Send a friend a link"),
                    tr("Send a link, and play. There are no accounts.")};
        }
        const auto custom = is_duel() ? std::nullopt : versus_rules(shell()).chosen();
        return {tr("Rules"), dotted({custom ? rules_name(custom) : "", tr("First to {}", chosen_.rounds())}),
                tr(mode().blurb)};
    }

    void draw_other_card(Painter& painter, Box area) const {
        const TileWords words = other_words(selected_);
        painter.text(words.title, {area.x, area.y + 20}, style::menu, area.w);
        painter.paragraph(words.about, {area.x, area.y + 68}, style::body, area.w);
    }

    void draw_other_tile(Painter& painter, Box box, int tile, bool lit) const {
        const TileWords words = other_words(tile);
        painter.text(words.title, box.centre() + Vec{0, -14},
                     style::heading.centred().in(lit ? colour::ink : colour::paper), box.w - 24);
        painter.text(words.note, box.centre() + Vec{0, 20},
                     style::small.centred().in(lit ? colour::soft_ink : colour::muted), box.w - 16);
    }

    // The face is over the words on a wide screen, and beside them on a tall one.
    void draw_rival_card(Painter& painter, Box area, int level) const {
        const engine::Level& rival = engine::cpu_level(level);
        const play::Score score = score_against(level);
        const float size = painter.tall() ? 210 : 170;
        const Vec centre{painter.tall() ? area.x + size / 2 : area.centre().x, area.y + size / 2};
        view::draw_rival(painter, Box::around(centre, size, size), level);
        const Box words = painter.tall() ? Box{area.x + size + 28, area.y, area.w - size - 28, area.h}
                                         : Box{area.x, area.y + size + 12, area.w, area.h - size - 12};
        const std::string pace =
            is_duel() ? tr("{:.1f} s a move", real(engine::drops_level(level).pace) / real(one_second))
                      : tr("{:.1f} pieces a second", real(one_second) / real(rival.piece_time));
        painter.text(tr(rival.name), {words.x, words.y + 20}, style::menu, words.w);
        painter.text(dotted({tr("Level {}", level), pace}), {words.x, words.y + 56}, style::small, words.w);
        painter.paragraph(is_duel() ? duel_habit(engine::drops_level(level)) : tr(rival.about),
                          {words.x, words.y + 96}, style::body, words.w);
        if (score.won + score.lost == 0) {
            return;
        }
        view::draw_readout(painter,
                           {tr("Won – lost"), fmt::format("{} – {}", score.won, score.lost),
                            score.won > score.lost ? colour::amber : colour::paper},
                           {words.x, words.w}, words.bottom() - 60);
    }

    play::VersusChoices chosen_{shell().files().choices()};
    os::Answer<play::RivalScores> scores_;
    int selected_ = 0;
    std::array<Box, tile_count> tiles_{};
    Box other_game_{};
};

} // namespace

std::unique_ptr<Screen> versus_setup_screen(Shell& shell) {
    return std::make_unique<VersusScreen>(shell);
}

} // namespace ochimono::ui
