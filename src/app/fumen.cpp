#include "ochimono/app/fumen.hpp"

#include "ochimono/app/open_game.hpp"
#include "ochimono/core/text.hpp"
#include "ochimono/core/unicode.hpp"
#include "ochimono/game/sharing.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdio>

namespace ochimono::app {
namespace {

using nlohmann::ordered_json;

ordered_json describe(const tetris::Piece& piece) {
    tetris::Shape cells = piece.cells();
    std::ranges::sort(cells);
    ordered_json description{{"type", std::string(1, letter_of(piece.kind))}};
    for (const Point cell : cells) {
        description["cells"].push_back({cell.x, cell.y});
    }
    return description;
}

/// Stops one byte over the limit, which is enough for the text to be refused.
std::string read_standard_input() {
    std::string text(game::fumen::longest_text + 1, '\0');
    text.resize(std::fread(text.data(), 1, text.size(), stdin));
    if (std::ferror(stdin) != 0) {
        throw BadInput("standard input: cannot be read");
    }
    return text;
}

void warn_if_over_limits(const std::string& path, const std::string& fumen) {
    try {
        game::fumen::decode(fumen);
    } catch (const BadInput& limit) {
        fmt::print(stderr, "ochimono: {}: warning: this cannot be read back: {}\n", for_terminal(path),
                   limit.what());
    }
}

} // namespace

int decode_fumen(const std::string& text) {
    // A page at a time, since a long comment is repeated on every page that keeps it.
    std::string_view before = R"({"pages":[)";
    for (const game::fumen::Page& page : game::fumen::decode(text == "-" ? read_standard_input() : text)) {
        const ordered_json description{{"board", tetris::rows_of(page.field)},
                                       {"piece", page.piece ? describe(*page.piece) : ordered_json()},
                                       {"comment", *page.comment}};
        fmt::print("{}{}", before, json_for_terminal(description.dump()));
        before = ",";
    }
    fmt::print("]}}\n");
    return 0;
}

int encode_fumen(const std::string& path, int seat) {
    const game::Replay replay = open_game(path).replay;
    if (seat > replay.mode->seats) {
        throw BadInput(fmt::format("--seat: {} has one seat", replay.mode->id));
    }
    try {
        const std::string fumen = game::fumen_of(replay, seat - 1);
        fmt::print("{}\n", fumen);
        warn_if_over_limits(path, fumen);
    } catch (const BadInput& error) {
        throw BadInput(fmt::format("{}: {}", path, error.what()));
    }
    return 0;
}

} // namespace ochimono::app
