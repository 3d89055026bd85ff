#include "member_list.hpp"
#include "ochimono/ui/kit/controls_card.hpp"
#include "ochimono/ui/kit/ending_screen.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/records/replay_screen.hpp"
#include "ochimono/ui/review/review_screen.hpp"
#include "room_screen.hpp"
#include "room_words.hpp"
#include "standings.hpp"

namespace ochimono::ui {
namespace {

class OutcomeScreen final : public EndingScreen {
  public:
    OutcomeScreen(Shell& owner, SharedRoom room)
        : EndingScreen(owner), room_(std::move(room)), recording_(client().match()->result()->recording()),
          standings_(*client().match()) {}

    void update(Tick /*now*/) override {
        if (room_->game().take_new_match()) {
            shell().screens().replace(match_screen(shell(), room_));
        }
    }

    void draw(Painter& painter) override {
        const Page page = Page::of(painter, painter.tall() ? 0.42F : 0.39F);
        view::draw_heading(painter, game_title(recording_), room_status(client()));
        const Vec corner{page.menu.x + 24, page.menu.y + 24};
        const std::optional<bool> won = standings_.is_own_win();
        painter.text(standings_.verdict(), corner,
                     style::heading.in(won.value_or(false) ? colour::good : colour::paper), page.menu.w - 24);
        painter.text(standings_.headline(), corner + Vec{0, 62},
                     style::headline.in(won.value_or(true) ? colour::amber : colour::muted),
                     page.menu.w - 24);
        menu().draw(painter, rows(), {page.menu.x, page.menu.y + 146, page.menu.w, page.menu.h - 146},
                    {54, 24});

        view::draw_card(painter, page.card);
        const Box inside = page.card.inset(24);
        const float taken = standings_.draw(painter, inside) + 16;
        if (is_in_room()) {
            painter.fill({inside.x, inside.y + taken, inside.w, 1}, colour::border);
            draw_members(painter, {inside.x, inside.y + taken + 16, inside.w, inside.h - taken - 16},
                         client());
        }
    }

    std::vector<Shortcut> shortcuts() override {
        std::vector<Shortcut> all = MenuScreen::shortcuts();
        if (const auto ready = ready_row()) {
            all.push_back({.buttons = retry_buttons(shell().settings(), *recording_.mode),
                           .text = ready->label,
                           .run = ready->choose,
                           .keys_only = true});
        }
        if (auto key = review_key()) {
            key->minor = key->keys_only = true;
            all.push_back(*key);
        }
        return all;
    }

  private:
    net::Client& client() { return room_->client(); }
    bool is_in_room() { return !client().failure() && client().room().member(client().me()) != nullptr; }

    Rows rows() override {
        Rows all;
        if (const auto ready = ready_row()) {
            all.push_back(*ready);
        }
        all.push_back({is_in_room() ? tr("Back to the room") : tr("Back"), [this] { back(); }});
        all.push_back(
            {tr("Watch replay"), [this] { shell().screens().open(replay_screen(shell(), recording_)); }});
        if (const auto key = review_key()) {
            all.push_back({key->text, key->run});
        }
        return all;
    }

    std::optional<Row> ready_row() {
        const net::Member* me = client().room().member(client().me());
        if (!is_in_room() || me->watching) {
            return std::nullopt;
        }
        return Row{
            .label = me->ready                     ? tr("Not ready after all")
                     : me->up_next && is_rematch() ? tr("Rematch")
                                                   : tr("I am ready"),
            .choose = [this,
                       ready = !me->ready] { ready ? get_ready(shell(), room_) : client().set_ready(false); },
            .value = is_same_game() ? "" : tr(client().room().game.mode->name)};
    }

    bool is_same_game() {
        const game::Replay& next = client().room().game;
        return next.mode == recording_.mode && next.setup.rounds == recording_.setup.rounds &&
               next.setup.tetris == recording_.setup.tetris;
    }

    bool is_rematch() {
        return is_same_game() && std::ranges::all_of(client().room().members, [&](const net::Member& member) {
                   return !member.up_next || standings_.has(member.id);
               });
    }

    std::optional<Shortcut> review_key() {
        return review_shortcut(shell(), *recording_.mode, [this] { return recording_; });
    }

    SharedRoom room_;
    game::Replay recording_;
    Standings standings_;
};

} // namespace

std::unique_ptr<Screen> outcome_screen(Shell& shell, SharedRoom room) {
    return std::make_unique<OutcomeScreen>(shell, std::move(room));
}

} // namespace ochimono::ui
