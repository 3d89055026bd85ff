// The one Paste: whatever a friend may send is told apart here.
#include "paste.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/game/fumen.hpp"
#include "ochimono/game/pasted_text.hpp"
#include "ochimono/imports/imports.hpp"
#include "ochimono/net/link.hpp"
#include "ochimono/platform/system.hpp"
#include "ochimono/ui/kit/dialog.hpp"
#include "ochimono/ui/kit/importing.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/kit/waiting_screen.hpp"
#include "ochimono/ui/online/screens.hpp"
#include "ochimono/ui/practice/open_fumen.hpp"
#include "ochimono/ui/study/drill_screen.hpp"
#include "received_screens.hpp"

namespace ochimono::ui {
namespace {

std::unique_ptr<Screen> refusal_screen(Shell& shell, const std::string& why) {
    return dialog_screen(shell, {tr("That could not be opened"), why, {{tr("Back")}}});
}

// A cause is written to follow a file's name.
std::string as_sentence(std::string cause) {
    if (!cause.empty() && cause.front() >= 'a' && cause.front() <= 'z') {
        cause.front() = static_cast<char>(cause.front() - 'a' + 'A');
        cause += '.';
    }
    return cause;
}

std::unique_ptr<Screen> screen_for(Shell& shell, const play::Received& received) {
    if (const auto* theirs = std::get_if<play::FriendsGame>(&received)) {
        return challenge_screen(shell, *theirs);
    }
    if (const auto* drill = std::get_if<engine::Drill>(&received)) {
        return friends_drill_screen(shell, *drill);
    }
    return friends_rules_screen(shell, std::get<tetris::Variation>(received));
}

Work<MakeScreen> prepare_received(Shell* shell, std::string text) {
    MakeScreen make;
    try {
        const play::Received received = co_await play::receive(std::move(text));
        make = [shell, received] { return screen_for(*shell, received); };
    } catch (const BadInput& error) {
        make = [shell, error] { return refusal_screen(*shell, as_sentence(shell->explain(error.what()))); };
    }
    co_return make;
}

bool is_room_link(const std::string& text) {
    try {
        net::parse_link(text);
        return true;
    } catch (const BadInput&) {
        return false;
    }
}

// Jstris gives a replay out as a code, or as JSON.
std::string jstris_replay_in(const std::string& text) {
    if (imports::is_jstris_code(text) || text.starts_with('{')) {
        return text;
    }
    const std::string plain = text.size() <= game::longest_pasted_text ? game::plain_text(text) : "";
    return std::string(imports::from_jstris_code(plain));
}

void open_pasted(Shell& shell, const std::string& text) {
    if (game::has_share_code(text)) {
        shell.screens().open(receiving_screen(shell, text));
    } else if (game::fumen::has_mark(text)) {
        open_fumen(shell, game::fumen::decode(text));
    } else if (is_room_link(text)) {
        open_room(shell, text);
    } else if (const std::string replay = jstris_replay_in(text); !replay.empty()) {
        shell.screens().open(pasted_import_screen(shell, replay));
    } else {
        shell.screens().open(refusal_screen(
            shell,
            tr("Copy what your friend sent, and then choose Paste. It takes a challenge, a custom game, a "
               "drill, a room's link, a fumen, or a Jstris code that begins with N4Ig.")));
    }
}

} // namespace

std::unique_ptr<Screen> receiving_screen(Shell& shell, std::string text) {
    return screen_after(shell, prepare_received(&shell, std::move(text)));
}

Shortcut paste_shortcut(Shell& shell) {
    return {by_letter({"Ctrl+V", "Pad LT"}), tr("Paste"), [&shell] {
                try {
                    if (platform::ask_for_clipboard()) {
                        open_pasted(shell, platform::clipboard_text());
                    }
                } catch (const BadInput& error) {
                    shell.screens().open(refusal_screen(shell, as_sentence(shell.explain(error.what()))));
                }
            }};
}

} // namespace ochimono::ui
