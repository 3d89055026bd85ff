#include "room_screen.hpp"

#include "game_picker.hpp"
#include "hosting.hpp"
#include "invitation.hpp"
#include "member_list.hpp"
#include "name_row.hpp"
#include "ochimono/ui/custom/screens.hpp"
#include "ochimono/ui/drops/lesson.hpp"
#include "ochimono/ui/kit/controls_card.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/online/screens.hpp"
#include "ochimono/ui/settings/settings_screen.hpp"
#include "room_words.hpp"

namespace ochimono::ui {
namespace {

constexpr float keys_width = 250;

class RoomScreen final : public MenuScreen {
  public:
    RoomScreen(Shell& owner, SharedRoom session, std::function<void(const std::string& link)> arrived)
        : MenuScreen(owner), session_(std::move(session)), arrived_(std::move(arrived)),
          picker_(owner, session_->client()) {
        invitation_.follow(session_->request());
        // Meeting a host takes a while, and a reload must not lose the link.
        if (!session_->request().new_room) {
            remember_for_reload();
        }
    }

    void update(Tick /*now*/) override {
        play::OnlineGame& game = session_->game();
        invitation_.follow(session_->request());
        if (has_arrived() && !std::exchange(announced_, true)) {
            announce_arrival();
        }
        if (game.take_new_match() && game.shown().result() == nullptr) {
            shell().screens().open(match_screen(shell(), session_));
        } else if (game.take_result() && game.shown().own()) {
            shell().screens().open(outcome_screen(shell(), session_));
        } else if (client().failure()) {
            show_failure();
        } else if (const auto cause = new_port_failure()) {
            open_dialog(shell(), no_port_dialog(shell(), *cause));
        } else if (has_arrived() && !room().playing) {
            ask_for_name_once(shell());
        }
    }

    void draw(Painter& painter) override {
        view::draw_heading(painter, tr("Room"), has_arrived() ? room_status(client()) : "");
        const Page page = Page::of(painter, painter.tall() ? 0.42F : 0.39F);
        const Rows shown = rows();
        const float pitch = painter.tall() ? 46 : 49;
        Box column = page.menu;
        if (painter.tall() && shows_keys()) {
            column.w -= keys_width + 24;
        }
        menu().draw(painter, shown, column, {pitch, 22});
        view::draw_card(painter, page.card);
        Box inside = page.card.inset(24);
        if (!has_arrived()) {
            painter.paragraph(room_status(client()), {inside.x, inside.y + 12}, style::heading, inside.w);
            return;
        }
        draw_keys(painter, page.menu, pitch * view::real(shown.size()));
        painter.text(game_title(room().game), {inside.x, inside.y + 12}, style::heading, inside.w);
        painter.text(game_kind(*room().game.mode), {inside.x, inside.y + 42}, style::small, inside.w);
        painter.text(game_terms(room().game), {inside.x, inside.y + 64}, style::small, inside.w);
        inside = {inside.x, inside.y + 90, inside.w, inside.h - 90};
        if (least_height_of_members(room()) + Invitation::height <= inside.h) {
            inside.h -= Invitation::height;
            painter.fill({inside.x, inside.bottom() + 10, inside.w, 1}, colour::border);
            invitation_.draw(painter, {inside.x, inside.bottom() + 26, inside.w, Invitation::height});
        }
        draw_members(painter, inside, client());
    }

    std::vector<Shortcut> shortcuts() override {
        std::vector<Shortcut> all = MenuScreen::shortcuts();
        if (has_arrived()) {
            all.push_back({by_letter({"Ctrl+C", "Pad Y"}), tr("Copy link"),
                           [this] { invitation_.copy(shell()); }, true});
        }
        if (const auto& custom = room().game.setup.tetris.custom; custom && has_arrived()) {
            all.insert(all.end() - 1,
                       {by_letter({"I", "Pad X"}), tr("See the rules"),
                        [this, rules = *custom] { shell().screens().open(rules_screen(shell(), rules)); }});
        }
        return all;
    }

    bool confirm_close() override {
        after_leaving_room(shell(), Asked::by_menu, [&owner = shell()] { owner.screens().close_to_title(); });
        return false;
    }

  private:
    net::Client& client() { return session_->client(); }
    const net::RoomState& room() { return client().room(); }
    bool has_arrived() { return room().member(client().me()) != nullptr; }

    // It is said once, and not at all to a host whose friends have come in some other way.
    std::optional<sockets::PortMapping::State> new_port_failure() {
        using State = sockets::PortMapping::State;
        const auto& mapping = session_->request().mapping;
        const auto state = mapping ? mapping->status().state : State::open;
        const bool is_new =
            state != State::asking && state != State::open && !std::exchange(told_of_port_, true);
        return is_new && room().members.size() < 2 ? std::optional(state) : std::nullopt;
    }

    bool shows_keys() { return !client().is_host() && !shell().using_touch(); }

    // A guest may never have seen the game, and has a short menu. The keys go under it, or beside it if it is
    // wide.
    void draw_keys(Painter& painter, Box area, float rows_height) {
        if (!shows_keys()) {
            return;
        }
        const Box under{area.x + 24, area.y + rows_height + 8, area.w - 48, area.h - rows_height - 8};
        const Box beside{area.right() - keys_width, area.y + 8, keys_width, area.h - 8};
        draw_controls(painter, painter.tall() ? beside : under, shell(), *room().game.mode,
                      room().game.setup);
    }

    // A room that this tab hosts does not outlive one.
    void remember_for_reload() {
        if (const Browser* browser = shell().browser(); browser != nullptr && session_->server() == nullptr) {
            browser->show_room(session_->request().link.text());
        }
    }

    void announce_arrival() {
        remember_for_reload();
        if (arrived_) {
            arrived_(invitation_.link());
        }
    }

    void show_failure() {
        std::function<void()> retry;
        if (session_->server() == nullptr) {
            retry = [&owner = shell(), again = session_->request()] { enter_room(owner, again); };
        }
        const bool was_playing = session_->game().awaits_result();
        const auto cut_short = was_playing ? client().match()->own_recording() : std::nullopt;
        const bool undecided = cut_short && cut_short->end > 0 && !cut_short->outcome->decided;
        Dialog dialog = failure_dialog(*client().failure(), session_->request(), undecided, std::move(retry));
        dialog.interrupts = was_playing;
        if (client().failure() == net::Failure::server_stopped) {
            dialog.answers.insert(dialog.answers.begin(), {tr("Join another room"), [&owner = shell()] {
                                                               owner.screens().close_to_title();
                                                               owner.screens().open(online_screen(owner));
                                                           }});
        }
        shell().leave_room();
        open_dialog(shell(), std::move(dialog));
    }

    Rows rows() override {
        if (!has_arrived()) {
            return {{tr("Cancel"), [this] { back(); }}};
        }
        const bool watching = room().member(client().me())->watching;
        Rows all{ready_row(), {tr("Copy link"), [this] { invitation_.copy(shell()); }}};
        if (client().is_host()) {
            std::ranges::move(picker_.rows(), std::back_inserter(all));
        }
        all.push_back({.label = tr("Your part"),
                       .value = watching ? tr("Watcher") : tr("Player"),
                       .adjust = [this, watching](int) { client().set_watching(!watching); }});
        if (const auto address = invitation_.address_row()) {
            all.push_back(*address);
        }
        all.push_back(online_name_row(shell()));
        all.push_back({tr("Settings"), [this] { shell().screens().open(settings_screen(shell())); }});
        if (client().is_host() && !removable().empty()) {
            all.push_back({tr("Remove someone"), [this] { ask_whom_to_remove(); }});
        }
        if (client().is_host() && room().has_bans) {
            all.push_back({tr("Let the removed back in"), [this] { client().pardon(); }});
        }
        all.push_back({tr("Leave"), [this] { back(); }});
        return all;
    }

    Row ready_row() {
        if (room().playing && client().match() != nullptr) {
            return {tr("Watch the match"),
                    [this] { shell().screens().open(match_screen(shell(), session_)); }};
        }
        if (room().member(client().me())->ready) {
            return {tr("Not ready after all"), [this] { client().set_ready(false); }};
        }
        return {tr("I am ready"), [this] { get_ready(shell(), session_); }};
    }

    // The server does not let a host remove a rival in the middle of their match.
    std::vector<net::Member> removable() {
        std::vector<net::Member> others = room().members;
        std::erase_if(others, [&](const net::Member& member) {
            return member.id == client().me() || member.id == net::founder ||
                   (is_in_match(client(), client().me()) && is_in_match(client(), member.id));
        });
        return others;
    }

    void ask_whom_to_remove() {
        Rows answers{{tr("Nobody")}};
        for (const net::Member& member : removable()) {
            answers.push_back({player_name(member.name), [this, id = member.id] { client().remove(id); }});
        }
        open_dialog(
            shell(),
            {tr("Remove someone"),
             session_->request().link.meeting
                 ? tr("They are put out at once, and nobody new can come in until you let the removed back "
                      "in.")
                 : tr("They are put out at once, and nobody new can come in from their address."),
             answers});
    }

    void back() override {
        after_leaving_room(shell(), Asked::by_menu, [] {});
    }

    SharedRoom session_;
    std::function<void(const std::string& link)> arrived_;
    bool announced_ = false;
    bool told_of_port_ = false;
    Invitation invitation_;
    GamePicker picker_;
};

std::string cost_of_leaving(play::RoomSession& session) {
    if (session.server() != nullptr || session.client().room().members.size() == 1) {
        return tr("The room closes for everyone, and its link stops working.");
    }
    const std::string wins = tr("The link lets you come back, but your wins start again from 0.");
    return session.game().is_playing() ? tr("{} {}", tr("You forfeit this match."), wins) : wins;
}

} // namespace

void after_leaving_room(Shell& shell, Asked asked, const std::function<void()>& afterwards) {
    const auto go = [&shell, afterwards] {
        shell.leave_room();
        afterwards();
    };
    play::RoomSession* session = shell.room();
    if (session == nullptr || session->client().room().members.empty() || session->client().failure()) {
        go();
        return;
    }
    open_dialog(shell, {.title = tr("Leave the room?"),
                        .text = cost_of_leaving(*session),
                        .answers = {{tr("Stay")}, {tr("Leave"), go}},
                        .interrupts = asked == Asked::by_link});
}

void get_ready(Shell& shell, const SharedRoom& room) {
    const game::Mode* mode = room->client().room().game.mode;
    const NextScreen then = [room, mode] {
        if (room->client().room().game.mode == mode) { // The host may have picked another meanwhile.
            room->client().set_watching(false);
            room->client().set_ready(true);
        }
        return std::unique_ptr<Screen>();
    };
    if (mode->controls != game::Controls::cursor) {
        then();
    } else if (auto lesson = (net::is_race(*mode) ? after_drops_lesson : after_duel_lessons)(shell, then)) {
        shell.screens().open(std::move(lesson));
    }
}

void enter_room(Shell& shell, play::RoomRequest request,
                std::function<void(const std::string& link)> arrived) {
    const auto session =
        std::make_shared<play::RoomSession>(std::move(request), shell.network(), shell.files());
    shell.enter_room(session, std::make_unique<RoomScreen>(shell, session, std::move(arrived)));
}

} // namespace ochimono::ui
