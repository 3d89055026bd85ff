#include "ochimono/ui/kit/clipboard.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/game/sharing.hpp"
#include "ochimono/platform/system.hpp"
#include "ochimono/ui/kit/shell.hpp"

namespace ochimono::ui {

void copy_board(Shell& shell, const game::Match& match, int seat) {
    if (const auto text = game::fumen_of(match, seat)) {
        platform::set_clipboard_text(*text);
        shell.notify(tr("The board was copied as a fumen."));
    }
}

void copy_link(Shell& shell, game::Shared shared) {
    if (auto* replay = std::get_if<game::Replay>(&shared)) {
        if (game::Seat& seat = replay->setup.seats[0]; seat.name.empty() && !seat.player.is_remote()) {
            seat.name = shell.settings().seats[0].name;
        }
    }
    try {
        const std::string link = game::share_link(shared, shell.page_address());
        platform::set_clipboard_text(link);
        shell.notify(shell.page_address().empty()
                         ? tr("The code is copied. Your friend opens it with Paste, on the title.")
                         : tr("The link is copied. Send it to your friend."));
        if (link.size() > game::chat_message_length) {
            shell.notify(
                tr("It has {} characters. If a chat refuses that, send it as a text file.", link.size()));
        }
    } catch (const BadInput& error) {
        shell.report(
            tr("This is too long for a link, but the viewer can export it. {}", shell.explain(error.what())));
    }
}

Shortcut share_shortcut(Shell& shell, game::Game played, std::string text,
                        std::function<game::Shared()> shared) {
    const store::Scheme scheme = played == game::Game::drops ? store::Scheme::drops : store::Scheme::tetris;
    return {tool_buttons({"L", "F8", "Pad LT", "Pad R3"}, shell.settings(), scheme), std::move(text),
            [&shell, what = std::move(shared)] { copy_link(shell, what()); }};
}

} // namespace ochimono::ui
