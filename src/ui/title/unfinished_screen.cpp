#include "ochimono/ui/title/unfinished_screen.hpp"

#include "ochimono/os/dates.hpp"
#include "ochimono/store/unfinished_games.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/kit/menu.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/records/replay_screen.hpp"
#include "ochimono/ui/title/game_resumer.hpp"
#include "ochimono/view/drops_diagram.hpp"
#include "ochimono/view/tetris_renderer.hpp"

#include <algorithm>

namespace ochimono::ui {
namespace {

using store::UnfinishedGame;

std::string title_of_unfinished(const UnfinishedGame& listed) {
    if (listed.mode == nullptr) {
        return listed.name;
    }
    const std::string mode = tr(listed.mode->name);
    const std::string rules =
        listed.custom_name && listed.mode->source.empty() ? custom_name(*listed.custom_name) : "";
    return dotted({mode, rules == mode ? "" : rules});
}

void draw_position(Painter& painter, Box area, const game::Session& session) {
    const int seat = session.replay().setup.own_seat;
    if (const tetris::Well* well = session.match().well(seat)) {
        const float cell = std::min((area.h - 2 * view::WellFrame::padding) / tetris::visible_rows, 30.0F);
        auto frame = view::WellFrame::centred(painter, area.centre(), cell, well->field.columns());
        frame.blocks = view::blocks_of(painter, session.match());
        view::draw_well(painter, frame);
        view::draw_stack(painter, frame, well->field);
    } else if (const auto* balls = session.match().as<drops::Drops>(seat)) {
        const view::DropsFrame frame = view::fitted_frame(painter, area, drops::side);
        view::draw_card(painter, frame.box(), colour::well);
        for (int slot = 0; slot < std::min(balls->slots().count, drops::side * drops::side); ++slot) {
            view::draw_ball(painter, frame.cell_box(drops::cell_of(slot)), balls->slots().balls[slot].kind);
        }
    }
}

class UnfinishedScreen final : public MenuScreen {
  public:
    explicit UnfinishedScreen(Shell& owner) : MenuScreen(owner), resumer_(owner) { look(); }

    void update(Tick /*now*/) override {
        if (!resumer_.update()) {
            look();
        }
        take_in_list();
        if (const UnfinishedGame* listed = selected(); listed != nullptr && listed->path != loaded_path_) {
            loaded_path_ = listed->path;
            loaded_ = shell().executor().start(store::load_unfinished(*listed));
        }
        if (wanted_path_ == loaded_path_ && loaded_.ready()) {
            wanted_path_.reset();
            open_replay();
        }
    }

    void uncovered() override { look(); }

    void draw(Painter& painter) override {
        const Page page = Page::of(painter, 0.55F);
        view::draw_heading(painter, tr("Unfinished games"), tr("Go on where you stopped"));
        menu().draw(painter, rows(), page.menu, {68, 22});
        if (const UnfinishedGame* listed = selected()) {
            draw_card(painter, page.card, *listed);
        }
    }

    std::vector<Shortcut> shortcuts() override {
        std::vector<Shortcut> hints{{{"Up/Down", "Pad Up/Down"}, tr("Choose")}};
        if (const UnfinishedGame* listed = selected(); listed != nullptr && listed->mode != nullptr) {
            hints.push_back({{"Return", "Pad A"}, listed->waiting ? tr("Continue") : tr("Watch replay")});
        }
        hints.push_back({{"Escape", "Pad B"}, tr("Back")});
        return hints;
    }

  private:
    Rows rows() override {
        Rows all;
        for (const UnfinishedGame& listed : games_) {
            all.push_back({.label = title_of_unfinished(listed),
                           .choose = [this, &listed] { open(listed); },
                           .detail = dotted({os::local_date(listed.began),
                                             listed.mode != nullptr ? short_time(listed.time) : "",
                                             listed.assisted ? tr("Assisted") : ""}),
                           .value = listed.mode == nullptr ? tr("Unreadable")
                                    : listed.waiting       ? tr("Continue")
                                                           : tr("Replay")});
        }
        return all;
    }

    const UnfinishedGame* selected() {
        return menu().selected() < std::ssize(games_) ? &games_[menu().selected()] : nullptr;
    }

    void look() {
        waiting_ = shell().files().games().unfinished();
        given_up_ = shell().files().games().given_up();
    }

    void take_in_list() {
        if (waiting_.get() != nullptr && given_up_.get() != nullptr) {
            described_ = shell().executor().start(store::describe_unfinished(
                shell().files().games().folder(), *waiting_.get(), *given_up_.get()));
            waiting_ = {};
        }
        if (described_.get() == nullptr) {
            return;
        }
        games_ = *std::exchange(described_, {}).get();
        const auto same = std::ranges::find(games_, loaded_path_, &UnfinishedGame::path);
        menu().select(same == games_.end() ? 0 : static_cast<int>(same - games_.begin()));
        loaded_path_.clear(); // It may have been played on since.
        if (games_.empty() && &shell().screens().top() == this) {
            shell().screens().close();
        }
    }

    void open(const UnfinishedGame& listed) {
        if (listed.waiting) {
            resumer_.resume(listed.name);
        } else {
            wanted_path_ = listed.path;
        }
    }

    void open_replay() {
        if (const game::Session* session = loaded_.get()) {
            shell().screens().open(replay_screen(shell(), session->replay(), session->replay().end));
        } else {
            shell().play("refuse");
        }
    }

    void draw_card(Painter& painter, Box card, const UnfinishedGame& listed) const {
        view::draw_card(painter, card);
        const Box inside = card.inset(28);
        painter.text(title_of_unfinished(listed), {inside.x, inside.y + 12}, style::menu, inside.w);
        const std::string about = listed.mode == nullptr
                                      ? tr("A file could not be read. {}", shell().explain(listed.problem))
                                  : listed.waiting ? tr("It goes on as if you had only paused it.")
                                                   : tr("You can watch it, and take over at any point.");
        painter.paragraph(about, {inside.x, inside.y + 50}, style::small, inside.w);
        if (listed.path == loaded_path_ && loaded_.get() != nullptr) {
            draw_position(painter, {inside.x, inside.y + 90, inside.w, inside.h - 90}, *loaded_.get());
        }
    }

    GameResumer resumer_;
    os::Answer<std::vector<store::LeftGame>> waiting_;
    os::Answer<std::vector<std::string>> given_up_;
    os::Answer<std::vector<UnfinishedGame>> described_;
    std::vector<UnfinishedGame> games_;

    std::string loaded_path_; // of the selected game
    os::Answer<game::Session> loaded_;
    std::optional<std::string> wanted_path_; // of a replay that opens as soon as it is loaded
};

} // namespace

std::unique_ptr<Screen> unfinished_screen(Shell& shell) {
    return std::make_unique<UnfinishedScreen>(shell);
}

} // namespace ochimono::ui
