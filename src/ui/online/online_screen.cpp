#include "explained_menu.hpp"
#include "hosting.hpp"
#include "name_row.hpp"
#include "ochimono/core/text.hpp"
#include "ochimono/ui/kit/dialog.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/kit/text_entry.hpp"
#include "ochimono/ui/online/screens.hpp"
#include "own_servers_screen.hpp"
#include "room_screen.hpp"

namespace ochimono::ui {
namespace {

constexpr int longest_paste = 1000; // A link may come inside a friend's whole message.

std::string problem_with_link(const std::string& text) {
    try {
        net::parse_link(text);
        return "";
    } catch (const BadInput&) {
        return tr("This is not a room's link, or not all of one. Ask for it again, and paste the whole.");
    }
}

// The desktop has no WebRTC, a page needs https for it, and a page that has https may dial nothing less.
bool is_for_another_browser(const Shell& shell, const net::Link& link) {
    if (link.meeting) {
        return !shell.network().host_in_page;
    }
    return !link.secure && shell.browser() != nullptr && shell.browser()->address.starts_with("https:");
}

// A host's own way into the room is not the link that it sends, so only their codes agree.
bool is_already_in(const Shell& shell, const net::Link& link) {
    play::RoomSession* session = shell.room();
    if (session == nullptr || session->client().failure()) {
        return false;
    }
    const net::Link& own = session->request().link;
    return session->server() != nullptr ? own.code == link.code : own.text() == link.text();
}

void go_to_room(Shell& shell, net::Link room) {
    if (is_for_another_browser(shell, room)) {
        const Row go{tr("Open it in the browser"), [&shell, room] { open_in_browser(shell, room.text()); }};
        open_dialog(shell, {tr("Join"),
                            tr("This room is played on its own page, at {}.", room.authority()),
                            {go, {tr("Back")}}});
        return;
    }
    if (room.meeting) {
        room.meeting->ice_servers = shell.settings().ice_servers;
    }
    enter_room(shell, {room});
}

class OnlineScreen final : public ExplainedMenu {
  public:
    explicit OnlineScreen(Shell& owner)
        : ExplainedMenu(owner, tr("Online"), tr("Send a link, and play. There are no accounts.")) {}

  private:
    std::vector<Entry> entries() override {
        const std::string name = shell().settings().seats[0].name;
        return {{{tr("Host"), [this] { ask_to_host(shell()); }},
                 tr("Makes a room, and gives you a link to send to your friends.")},
                {{tr("Join"), [this] { ask_for_link(); }},
                 tr("Paste or type the link that a friend has sent you.")},
                {online_name_row(shell()), name.empty() ? tr("Without a name, a room calls you by a number.")
                                                        : tr("The others in a room see you as {}.", name)},
                {{tr("Own servers"), [this] { shell().screens().open(own_servers_screen(shell())); }},
                 tr("The game has no server of its own. If you or your club run one, name it here.")}};
    }

    void ask_for_link() {
        const auto join = [this](const std::string& link) {
            link_ = link;
            open_room(shell(), link);
        };
        shell().screens().open(
            text_entry_screen(shell(), {.title = tr("Join"),
                                        .subtitle = tr("Paste or type the link that a friend has sent you."),
                                        .placeholder = "http://…",
                                        .text = link_,
                                        .letters = link_letters,
                                        .longest = longest_paste,
                                        .check = problem_with_link,
                                        .done = join}));
    }

    std::string link_; // The last one tried, so that a slip can be mended.
};

} // namespace

std::unique_ptr<Screen> online_screen(Shell& shell) {
    return std::make_unique<OnlineScreen>(shell);
}

void open_room(Shell& shell, const std::string& link) {
    if (const std::string problem = problem_with_link(link); !problem.empty()) {
        open_dialog(shell, {tr("Could not go into the room"), problem, {{tr("Back")}}});
    } else if (const net::Link room = net::parse_link(link); is_already_in(shell, room)) {
        shell.notify(tr("You already have this room open."));
    } else {
        after_leaving_room(shell, Asked::by_link, [&shell, room] { go_to_room(shell, room); });
    }
}

void open_new_room(Shell& shell, const std::string& server, const game::Replay& picked,
                   std::function<void(const std::string& link)> made) {
    enter_room(shell, {.link = net::parse_server(server), .new_room = picked}, std::move(made));
}

} // namespace ochimono::ui
