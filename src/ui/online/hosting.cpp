#include "hosting.hpp"

#include "game_picker.hpp"
#include "ochimono/platform/system.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/online/screens.hpp"
#include "room_screen.hpp"

namespace ochimono::ui {
namespace {

using sockets::Guests;

std::unique_ptr<sockets::Host> open_port(Shell& shell, const std::string& code, Guests guests) {
    try {
        return shell.network().host(hosting_port(shell), code, guests);
    } catch (const sockets::CannotListen&) {
        return shell.network().host(0, code, guests); // The link says which, so any will do.
    }
}

bool has_public_ipv4(const std::vector<sockets::OwnAddress>& addresses) {
    return std::ranges::any_of(addresses, [](const sockets::OwnAddress& own) {
        return own.reach == sockets::Reach::internet && own.server.host.find(':') == std::string::npos;
    });
}

void host_on_desktop(Shell& shell, Guests guests) {
    try {
        const std::string code = net::new_code(shell.network().random);
        play::RoomRequest request{.new_room = last_room_game(shell),
                                  .server = open_port(shell, code, guests)};
        const std::vector<sockets::OwnAddress> addresses = request.server->addresses();
        if (guests == Guests::anywhere && addresses.front().reach == sockets::Reach::this_machine) {
            open_dialog(shell, {tr("Could not host"),
                                tr("This machine is not on any network. Connect it, and try again."),
                                {{tr("Back")}}});
            return;
        }
        request.link = addresses.back().server;
        request.link.code = code;
        if (guests == Guests::anywhere && !has_public_ipv4(addresses)) {
            request.mapping = shell.network().map_port(request.link.port);
        }
        enter_room(shell, std::move(request));
    } catch (const sockets::CannotListen& error) {
        open_dialog(shell,
                    {tr("Could not host"),
                     tr("The system does not let the game take guests: {}. Let your friend host instead.",
                        view::translate_error(error.what())),
                     {{tr("Back")}}});
    }
}

void host_in_page(Shell& shell) {
    net::Link link = net::parse_server(shell.browser()->address);
    link.code = net::new_code(shell.network().random);
    link.meeting = {.trackers = shell.settings().trackers, .ice_servers = shell.settings().ice_servers};
    enter_room(
        shell,
        {.link = link, .new_room = last_room_game(shell), .server = shell.network().host_in_page(link)});
}

// Nothing if no page is known that could host.
std::optional<Row> browser_row(Shell& shell) {
    const std::string page = shell.page_address();
    if (!page.starts_with("https:")) {
        return std::nullopt;
    }
    return Row{tr("Host in the browser"), [&shell, page] {
                   shell.leave_room();
                   open_in_browser(shell, page + "#host");
               }};
}

Dialog desktop_question(Shell& shell) {
    return {
        tr("Where is your friend?"),
        tr("For a friend elsewhere, the game asks your router to let guests in from the internet until you "
           "leave. The link shows your home's internet address, and play is not encrypted."),
        {{tr("On this network"), [&shell] { host_on_desktop(shell, Guests::nearby); }},
         {tr("Elsewhere"), [&shell] { host_on_desktop(shell, Guests::anywhere); }}}};
}

Dialog page_question(Shell& shell) {
    return {
        tr("Host in the browser"),
        tr("Your browsers find each other through public meeting services, even in one home. Those learn "
           "your internet address, as can anyone with the link. They learn neither the link nor your play."),
        {{tr("Make the room"), [&shell] { host_in_page(shell); }}, {tr("Back")}}};
}

Dialog cannot_host_here(Shell& shell) {
    Dialog dialog{
        tr("Could not host"),
        tr("A browser can host only from a page whose address begins with https. Host from such a page "
           "or from the desktop game, or let your friend host."),
        {{tr("Back")}}};
    if (const auto row = browser_row(shell); row && shell.page_address() != shell.browser()->address) {
        dialog.answers.insert(dialog.answers.begin(), *row);
    }
    return dialog;
}

} // namespace

int hosting_port(Shell& shell) {
    return std::clamp(shell.files().choices().number("online.port", sockets::usual_port), 1, 65'535);
}

void ask_to_host(Shell& shell) {
    after_leaving_room(shell, Asked::by_link, [&shell] {
        if (shell.network().host) {
            open_dialog(shell, desktop_question(shell));
        } else if (shell.browser()->holds_rooms) { // The player has contacted that server already.
            enter_room(shell, {.link = net::parse_server(shell.browser()->address),
                               .new_room = last_room_game(shell)});
        } else {
            open_dialog(shell, shell.network().host_in_page ? page_question(shell) : cannot_host_here(shell));
        }
    });
}

void open_in_browser(Shell& shell, const std::string& address) {
    if (shell.browser() == nullptr) {
        platform::set_clipboard_text(address);
        shell.notify(tr("If no browser opens, paste the link into one. It has been copied."));
    }
    shell.network().open_in_browser(address);
}

std::string no_port_words(sockets::PortMapping::State cause) {
    using enum sockets::PortMapping::State;
    if (cause == shared_address) {
        return tr("Your home shares its internet address with others, so nobody outside can reach it.");
    }
    return cause == refused ? tr("Your router has refused to let guests in.")
                            : tr("Your router does not answer when asked to let guests in.");
}

Dialog no_port_dialog(Shell& shell, sockets::PortMapping::State cause) {
    const auto browser = browser_row(shell);
    Dialog dialog{tr("A friend elsewhere cannot get in"),
                  tr("{} {}", no_port_words(cause),
                     browser ? tr("A browser can often get through where the game cannot.")
                             : tr("Let your friend host instead, or play alone and send them that game as a "
                                  "challenge, which always gets through.")),
                  {{tr("Leave"), [&shell] { shell.leave_room(); }}, {tr("Stay")}}};
    if (browser) {
        dialog.answers.front() = *browser;
    }
    return dialog;
}

} // namespace ochimono::ui
