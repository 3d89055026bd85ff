#include "standings.hpp"

#include "ochimono/ui/kit/game_words.hpp"
#include "room_words.hpp"

#include <algorithm>

namespace ochimono::ui {
namespace {

std::vector<game::Figure> figures_to_compare(const game::Mode& mode) {
    using enum game::Figure;
    if (mode.seats > 1 && mode.game != game::Game::drops) {
        return {attack_a_minute, attack_a_piece, garbage_cleared};
    }
    constexpr std::size_t most = 3;
    std::vector<game::Figure> figures = mode.results;
    std::erase(figures, rounds_lost);
    figures.resize(std::min(figures.size(), most));
    return figures;
}

std::string value_of(const net::ShownMatch& match, int entrant, game::Figure figure) {
    const game::Match& board = match.board(match.board_of(entrant));
    const auto reading = game::measure(board, figure, match.seat_of(entrant));
    const bool fell_short = figure == game::Figure::time && board.status() != Status::won &&
                            is_against_the_clock(match.start_of(0));
    return reading && !fell_short ? game::to_text(figure, reading->value) : "–";
}

} // namespace

Standings::Standings(const net::ShownMatch& match)
    : is_race_(net::is_race(match.mode())), is_decided_(match.result()->decided),
      figures_(figures_to_compare(match.mode())) {
    const net::MatchResult& outcome = *match.result();
    for (int entrant = 0; entrant < std::ssize(outcome.standings); ++entrant) {
        lines_.push_back({outcome.standings[entrant],
                          outcome.own == entrant,
                          {},
                          is_race_ ? "" : value_of(match, entrant, game::Figure::rounds_won)});
        for (const game::Figure figure : figures_) {
            lines_.back().values.push_back(value_of(match, entrant, figure));
        }
    }
    std::ranges::stable_sort(lines_, {}, [](const Line& line) { return line.standing.place; });
}

std::string Standings::verdict() const {
    const Line& first = lines_.front();
    if (!is_decided_) {
        return tr("Nobody has won");
    }
    if (is_draw()) {
        return tr("A draw");
    }
    const std::string name = player_name(first.standing.entrant.name);
    if (!is_race_ && lines_.back().is_own) {
        return lines_.back().standing.forfeited ? tr("You forfeit to {}", name) : tr("You lose to {}", name);
    }
    if (!is_race_ && lines_.back().standing.forfeited) {
        return first.is_own ? tr("You win by forfeit") : tr("{} wins by forfeit", name);
    }
    return first.is_own ? tr("You win") : tr("{} wins", name);
}

std::string Standings::headline() const {
    const auto own = std::ranges::find(lines_, true, &Line::is_own);
    if (!is_race_) {
        const int first = lines_.back().is_own ? 1 : 0;
        return fmt::format("{} – {}", lines_[first].rounds_won, lines_[1 - first].rounds_won);
    }
    if (!is_decided_) {
        return own != lines_.end() ? own->values.front() : "–";
    }
    return own != lines_.end() ? fmt::format("{} / {}", own->standing.place, lines_.size())
                               : lines_.front().values.front();
}

bool Standings::is_draw() const {
    return lines_.size() > 1 && lines_[1].standing.place == lines_[0].standing.place;
}

std::optional<bool> Standings::is_own_win() const {
    if (!is_decided_ || is_draw() || std::ranges::none_of(lines_, &Line::is_own)) {
        return std::nullopt;
    }
    return lines_.front().is_own;
}

bool Standings::has(net::MemberId member) const {
    return std::ranges::any_of(lines_,
                               [&](const Line& line) { return line.standing.entrant.member == member; });
}

float Standings::draw(Painter& painter, Box area) const {
    constexpr float head = 28;
    const float pitch = lines_.size() > 4 ? 30 : 38;
    const float column = std::min(area.w * (is_race_ ? 0.21F : 0.23F), 130.0F);
    const auto edge_of = [&](std::size_t figure) {
        return area.right() - column * view::real(figures_.size() - 1 - figure);
    };
    for (std::size_t figure = 0; figure < figures_.size(); ++figure) {
        painter.text(tr(game::info(figures_[figure]).label), {edge_of(figure), area.y + 8},
                     style::small.sized(14).to_right(), column - 8);
    }
    float y = area.y + head + pitch / 2;
    for (const auto& [standing, is_own, values, rounds_won] : lines_) {
        const view::TextStyle name = style::strong.in(is_own ? colour::amber : colour::paper);
        painter.text(is_decided_ ? std::to_string(standing.place) : "–", {area.x + 10, y},
                     style::strong.centred().in(colour::muted));
        painter.text(
            cut_to_fit(painter, player_name(standing.entrant.name), name, edge_of(0) - column - area.x - 32),
            {area.x + 32, y}, name);
        for (std::size_t figure = 0; figure < figures_.size(); ++figure) {
            const bool gave_up = is_race_ && standing.forfeited && figure == 0;
            painter.text(gave_up ? tr("Forfeited") : values[figure], {edge_of(figure), y},
                         (gave_up ? style::small : style::number.sized(18)).to_right(), column - 8);
        }
        y += pitch;
    }
    return y - pitch / 2 - area.y;
}

} // namespace ochimono::ui
