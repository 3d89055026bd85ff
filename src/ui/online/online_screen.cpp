#include "game_picker.hpp"
#include "name_row.hpp"
#include "ochimono/core/text.hpp"
#include "ochimono/ui/kit/dialog.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/kit/text_entry.hpp"
#include "ochimono/ui/online/screens.hpp"
#include "room_screen.hpp"

namespace ochimono::ui {
namespace {

constexpr std::string_view link_letters = "abcdefghijklmnopqrstuvwxyz0123456789.:/-_[]";
constexpr int longest_paste = 1000; // A link may come inside a friend's whole message.

std::string problem_with_link(const std::string& text) {
    try {
        net::parse_link(text);
        return "";
    } catch (const BadInput&) {
        return tr("This is not a room's link. One has an address, a slash, and a code of 16 letters and "
                  "digits.");
    }
}

std::string problem_with_server(const std::string& text) {
    try {
        net::parse_server(text);
        return "";
    } catch (const BadInput&) {
        return tr("This is not a server's address, such as https://example.org or 192.168.1.20:{}.",
                  sockets::usual_port);
    }
}

std::string problem_with_port(const std::string& text) {
    const bool digits = !text.empty() && text.find_first_not_of("0123456789") == std::string::npos;
    return digits && std::stoi(text) >= 1 && std::stoi(text) <= 65'535 ? ""
                                                                       : tr("A port is from 1 to 65535.");
}

std::string listening_problem(const sockets::CannotListen& error, int port) {
    using enum sockets::CannotListen::Cause;
    if (error.cause == port_in_use) {
        return tr("Port {} is in use by another program, or by another copy of the game.", port);
    }
    return error.cause == not_allowed
               ? tr("The system does not let the game open port {}.", port)
               : tr("Port {} could not be opened: {}", port, view::translate_error(error.what()));
}

class OnlineScreen final : public MenuScreen {
  public:
    using MenuScreen::MenuScreen;

    void draw(Painter& painter) override {
        const Page page = Page::of(painter, painter.tall() ? 0.4F : 0.46F);
        view::draw_heading(painter, tr("Online"), tr("Send a link, and play. There are no accounts."));
        menu().draw(painter, rows(), page.menu, {64, 24});
        view::draw_card(painter, page.card);
        const Box inside = page.card.inset(28);
        const Entry entry = entries().at(menu().selected());
        painter.text(entry.row.label, {inside.x, inside.y + 12}, style::heading, inside.w);
        float y = inside.y + 56;
        for (const std::string& words : entry.about) {
            y += painter.paragraph(words, {inside.x, y}, style::body.in(colour::muted), inside.w) + 14;
        }
    }

  private:
    struct Entry {
        Row row;
        std::vector<std::string> about;
    };

    store::Choices& choices() { return shell().files().choices(); }
    int port() { return std::clamp(choices().number("online.port", sockets::usual_port), 1, 65'535); }
    void ask(TextEntry entry) { shell().screens().open(text_entry_screen(shell(), std::move(entry))); }

    Rows rows() override {
        Rows all;
        std::ranges::transform(entries(), std::back_inserter(all), &Entry::row);
        return all;
    }

    std::vector<Entry> entries() {
        const bool can_host = static_cast<bool>(shell().network().host);
        const std::string name = shell().settings().seats[0].name;
        std::vector<Entry> all;
        if (can_host) {
            all.push_back(host_entry());
        } else if (const Browser* browser = shell().browser();
                   browser != nullptr && !browser->server.empty()) {
            all.push_back({{tr("Make a room"), [this, browser] { make_room(browser->server); }},
                           {tr("Makes a room on the server that this page came from, and gives you a link to "
                               "send.")}});
        }
        all.push_back({{tr("Join"), [this] { ask_for_link(); }},
                       {tr("Paste or type the link that a friend has sent you.")}});
        all.push_back(
            {{tr("Use a server"), [this] { ask_for_server(); }},
             {tr("Makes a room on a server that someone runs. Friends can reach it from anywhere, and "
                 "no port is opened here."),
              tr("The game has no server of its own, and contacts only the one that you name.")}});
        all.push_back({online_name_row(shell()),
                       {name.empty() ? tr("Without a name, a room calls you by a number.")
                                     : tr("The others in a room see you as {}.", name)}});
        if (can_host) {
            all.push_back(
                {{.label = tr("Port"), .choose = [this] { ask_for_port(); }, .value = std::to_string(port())},
                 {tr("The TCP port that Host opens. Change it if another program uses it.")}});
        }
        return all;
    }

    Entry host_entry() {
        return {
            {tr("Host"), [this] { host(port()); }},
            {tr("Starts a server inside the game, and gives you a link to send. It opens port {} on this "
                "machine until you leave the room.",
                port()),
             tr("Friends on your home network can come straight in. One who is elsewhere can only if your "
                "router forwards that port, or if you share a VPN.")}};
    }

    void host(int number) {
        try {
            const std::string code = net::new_code(shell().network().random);
            const std::shared_ptr<sockets::Host> server =
                shell().network().host(number, code, sockets::Guests::nearby);
            net::Link link = server->addresses().back().server;
            link.code = code;
            enter_room(shell(), {.link = link, .new_room = last_room_game(shell()), .server = server});
        } catch (const sockets::CannotListen& error) {
            shell().screens().open(
                dialog_screen(shell(), {tr("Could not host"),
                                        listening_problem(error, number),
                                        {{tr("Use any free port"), [this] { host(0); }}, {tr("Back")}}}));
        }
    }

    void make_room(const std::string& server) {
        enter_room(shell(), {.link = net::parse_server(server), .new_room = last_room_game(shell())});
    }

    void ask_for_link() {
        ask({.title = tr("Join"),
             .subtitle = tr("Paste or type the link that a friend has sent you."),
             .placeholder = "http://…",
             .text = link_,
             .letters = link_letters,
             .longest = longest_paste,
             .check = problem_with_link,
             .done = [this](const std::string& link) {
                 link_ = link;
                 open_room(shell(), link);
             }});
    }

    void ask_for_server() {
        ask({.title = tr("Use a server"),
             .subtitle = tr("Its address is remembered for next time."),
             .placeholder = "https://example.org",
             .text = choices().text("online.server"),
             .letters = link_letters,
             .check = problem_with_server,
             .done = [this](const std::string& server) {
                 choices().set("online.server", net::parse_server(server).text());
                 make_room(server);
             }});
    }

    void ask_for_port() {
        ask({.title = tr("Port"),
             .text = std::to_string(port()),
             .letters = "0123456789",
             .longest = 5,
             .check = problem_with_port,
             .done = [this](const std::string& number) { choices().set("online.port", std::stoi(number)); }});
    }

    std::string link_; // The last one tried, so that a slip can be mended.
};

} // namespace

std::unique_ptr<Screen> online_screen(Shell& shell) {
    return std::make_unique<OnlineScreen>(shell);
}

void open_room(Shell& shell, const std::string& link) {
    const std::string problem = problem_with_link(link);
    if (problem.empty()) {
        enter_room(shell, {net::parse_link(link)});
    } else {
        shell.screens().open(
            dialog_screen(shell, {tr("Could not go into the room"), problem, {{tr("Back")}}}));
    }
}

void open_new_room(Shell& shell, const std::string& server, const game::Mode& mode, int rounds,
                   std::function<void(const std::string& link)> made) {
    enter_room(shell,
               {.link = net::parse_server(server), .new_room = game::new_replay(mode, 0, {.rounds = rounds})},
               std::move(made));
}

} // namespace ochimono::ui
