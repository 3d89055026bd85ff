#include "own_servers_screen.hpp"

#include "explained_menu.hpp"
#include "game_picker.hpp"
#include "hosting.hpp"
#include "ochimono/core/text.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/kit/text_entry.hpp"
#include "room_screen.hpp"

#include <fmt/ranges.h>

#include <iterator>
#include <sstream>

namespace ochimono::ui {
namespace {

using ServerList = std::vector<std::string>;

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

ServerList servers_in(const std::string& text) {
    std::istringstream words(text);
    return {std::istream_iterator<std::string>(words), {}};
}

class OwnServersScreen final : public ExplainedMenu {
  public:
    explicit OwnServersScreen(Shell& owner)
        : ExplainedMenu(owner, tr("Own servers"), tr("Most players need none of this.")) {}

  private:
    store::Choices& choices() { return shell().files().choices(); }
    void ask(TextEntry entry) { shell().screens().open(text_entry_screen(shell(), std::move(entry))); }

    std::vector<Entry> entries() override {
        std::vector<Entry> all{{{tr("Use a server"), [this] { ask_for_server(); }},
                                tr("Makes a room on a server that someone runs. Friends can reach it from "
                                   "anywhere, and no port is "
                                   "opened here.")},
                               {{tr("Published page"), [this] { ask_for_page(); }},
                                tr("Where a friend can open the game in a browser. Challenges link to it, "
                                   "and it can host when your "
                                   "router will not.")}};
        if (shell().browser() == nullptr) {
            all.push_back({{.label = tr("Port"),
                            .choose = [this] { ask_for_port(); },
                            .value = std::to_string(hosting_port(shell()))},
                           tr("The TCP port that Host opens if it is free.")});
            return all;
        }
        all.push_back(
            {list_row(tr("Trackers"), &store::Settings::trackers, net::is_tracker, "wss://example.org"),
             tr("The WebTorrent trackers at which guests find a room that this page hosts. Its link "
                "names them.")});
        all.push_back(
            {list_row(tr("STUN and TURN"), &store::Settings::ice_servers, net::is_ice_server,
                      "turn:user:password@example.org"),
             tr("A STUN server tells a page its internet address. A TURN server carries play between "
                "networks that allow no direct connection.")});
        return all;
    }

    Row list_row(const std::string& title, ServerList store::Settings::* list,
                 bool (*is_one)(std::string_view), const std::string& example) {
        const auto check = [is_one, example](const std::string& text) {
            const ServerList given = servers_in(text);
            return given.size() <= net::most_servers && std::ranges::all_of(given, is_one)
                       ? ""
                       : tr("Give up to {} addresses such as {}.", net::most_servers, example);
        };
        const TextEntry entry{.title = title,
                              .subtitle =
                                  tr("Put spaces between them. The word default stands for the public ones."),
                              .placeholder = example,
                              .text = fmt::format("{}", fmt::join(shell().settings().*list, " ")),
                              .letters = link_letters,
                              .longest = 1000,
                              .check = check,
                              .done = [this, list](const std::string& text) {
                                  store::Settings changed = shell().settings();
                                  changed.*list = servers_in(text);
                                  shell().change_settings(changed);
                              }};
        return {title, [this, entry] { ask(entry); }};
    }

    void ask_for_server() {
        ask({.title = tr("Use a server"),
             .subtitle = tr("Its address is remembered for next time."),
             .placeholder = "https://example.org",
             .text = choices().text("online.server"),
             .letters = link_letters,
             .check = problem_with_server,
             .done = [this](const std::string& text) {
                 const net::Link server = net::parse_server(text);
                 choices().set("online.server", server.text());
                 enter_room(shell(), {.link = server, .new_room = last_room_game(shell())});
             }});
    }

    void ask_for_page() {
        ask({.title = tr("Published page"),
             .placeholder =
                 shell().page_address().empty() ? "https://example.org/ochimono/" : shell().page_address(),
             .text = shell().settings().page,
             .letters = link_letters,
             .check = [](const std::string& text) { return text.empty() ? "" : problem_with_server(text); },
             .done =
                 [this](const std::string& text) {
                     store::Settings changed = shell().settings();
                     changed.page = text.empty() ? "" : net::parse_page(text);
                     shell().change_settings(changed);
                 }});
    }

    void ask_for_port() {
        ask({.title = tr("Port"),
             .text = std::to_string(hosting_port(shell())),
             .letters = "0123456789",
             .longest = 5,
             .check = problem_with_port,
             .done = [this](const std::string& number) { choices().set("online.port", std::stoi(number)); }});
    }
};

} // namespace

std::unique_ptr<Screen> own_servers_screen(Shell& shell) {
    return std::make_unique<OwnServersScreen>(shell);
}

} // namespace ochimono::ui
