#include "ochimono/ui/kit/game_words.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/core/unicode.hpp"
#include "ochimono/engine/players/levels.hpp"
#include "ochimono/game/daily.hpp"
#include "ochimono/game/options.hpp"
#include "ochimono/game/variations.hpp"
#include "ochimono/view/words.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <numeric>

namespace ochimono::ui {

using view::tr;

namespace {

using game::Outcome;

bool is_race(const store::Record& record) {
    return record.outcome && record.mode->seats == 1;
}

// Neither seat is "you": two people shared this machine, or strangers played elsewhere.
bool names_both_players(const store::Record& record) {
    return !record.is_own() || record.opponent().value_or(game::Player{}).is_person();
}

std::string name_in(const Outcome& outcome, int index, std::size_t longest = longest_listed_name) {
    const std::string& name = outcome.standings[index].name;
    return name.empty() ? tr("Player {}", index + 1) : listed_name(name, longest);
}

std::string opponent_text(const store::Record& record, const game::Player& opponent) {
    if (opponent.is_machine()) {
        return tr("vs {}", name_of(opponent));
    }
    if (!record.outcome || record.outcome->standings.size() != 2) {
        return opponent.is_remote() ? tr("Online") : tr("Two players");
    }
    const Outcome& outcome = *record.outcome;
    return !names_both_players(record) ? tr("vs {}", name_in(outcome, 1 - outcome.own))
                                       : tr("{} vs {}", name_in(outcome, outcome.own, longest_name),
                                            name_in(outcome, 1 - outcome.own, longest_name));
}

std::string length_text(const game::Mode& mode, const auto& length) {
    return mode.pace == game::Figure::garbage_left ? tr("{} rows", length) : tr("{} lines", length);
}

} // namespace

std::string player_name(const std::string& name) {
    const std::string number = name.substr(name.find_last_not_of("0123456789") + 1);
    return !number.empty() && name == "Player " + number ? tr("Player {}", number) : name;
}

std::string listed_name(const std::string& name, std::size_t longest) {
    const std::u32string letters = code_points(name);
    return letters.size() > longest ? utf8_of(letters.substr(0, longest - 1) + U'…') : player_name(name);
}

std::string short_time(Tick time) {
    return game::to_text(game::Figure::seconds, time / one_second);
}

std::string difference_text(game::Figure figure, std::int64_t difference) {
    const std::int64_t size = std::abs(difference);
    const bool seconds = game::info(figure).unit == game::FigureInfo::Unit::milliseconds && size < one_minute;
    return (difference < 0 ? "−" : "+") + (seconds
                                               ? fmt::format("{}.{:03}", size / one_second, size % one_second)
                                               : game::to_text(figure, size));
}

game::Figure main_figure(const game::Mode& mode) {
    return mode.ranking ? mode.ranking->figure : mode.results.front();
}

std::string options_text(const store::Record& record) {
    std::vector<game::Option> options = game::list_options(record.options);
    if (!record.mode->lengths.empty() && std::ranges::count(options, "lines", &game::Option::key) == 0) {
        options.push_back({"lines", std::to_string(game::usual_length)}); // A record leaves it unsaid.
    }
    const bool has_old_rules =
        record.mode->bests_since_rules > 1 && std::ranges::count(options, "rules", &game::Option::key) == 0;
    std::string text = has_old_rules ? tr("Old rules") : "";
    for (auto& [key, value] : options) {
        if (const auto opponent = key == "opponent" ? game::player_named(value) : std::nullopt) {
            text = dotted({opponent_text(record, *opponent), text});
            continue;
        }
        if (key == "by" && record.mode->seats == 1) {
            text = dotted({value, text});
        }
        if (key == "rules" || key == "by" || key == "own") {
            continue;
        }
        if (key == "custom") {
            text = dotted({text, custom_name(value)});
            continue;
        }
        if (key == "lines" || key == "rounds") {
            text =
                dotted({text, key == "lines" ? length_text(*record.mode, value) : tr("First to {}", value)});
            continue;
        }
        key[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(key[0])));
        text = dotted({text, value.empty() ? tr(key) : fmt::format("{} {}", tr(key), value)});
    }
    return text;
}

std::string title_of(const store::Record& record) {
    if (!record.source().empty() && record.mode->seats > 1) { // The names need all the room.
        return opponent_text(record, {game::Player::Kind::remote});
    }
    return dotted({tr(record.mode->name), options_text(record)});
}

std::string custom_name(const std::string& name) {
    const tetris::Variation* preset = game::variation_named(game::presets(), name);
    return name.empty() ? tr("Custom") : preset != nullptr ? tr(preset->name) : name;
}

std::string setup_text(const game::Mode& mode, const game::Setup& setup) {
    if (!mode.source.empty()) {
        return aim_text(mode, setup);
    }
    const tetris::Setup& chosen = setup.tetris;
    return dotted({chosen.custom ? custom_name(chosen.custom->name) : "",
                   mode.lengths.empty() ? "" : length_text(mode, chosen.lines.value_or(game::usual_length)),
                   chosen.level ? tr("From level {}", *chosen.level) : "",
                   chosen.endless ? tr("Endless") : ""});
}

std::string game_name(const game::Mode& mode, const game::Setup& setup) {
    return setup.tetris.custom && mode.source.empty() ? custom_name(setup.tetris.custom->name)
                                                      : tr(mode.name);
}

std::string aim_text(const game::Mode& mode, const game::Setup& setup) {
    if (!mode.source.empty()) {
        return tr("From {}", mode.source);
    }
    const auto& custom = setup.tetris.custom;
    return custom ? custom_name(custom->name) : tr(mode.aim, setup.tetris.lines.value_or(game::usual_length));
}

std::string challenge_text(const tetris::Variation& rules) {
    const tetris::Variation usual;
    return dotted({rules.goal.lines > 0 ? tr("Clear {} lines", rules.goal.lines) : "",
                   rules.goal.garbage_rows > 0 ? tr("Dig {} rows", rules.goal.garbage_rows) : "",
                   rules.goal.time > 0 ? tr("Survive {}", short_time(rules.goal.time)) : "",
                   rules.hold ? "" : tr("No hold"),
                   rules.columns != usual.columns ? tr("{} columns", rules.columns) : "",
                   rules.gravity ? tr("Fast pieces") : "", rules.previews == 0 ? tr("No preview") : "",
                   rules.previews == 1 ? tr("One preview") : "",
                   rules.dealing != usual.dealing ? tr("Random pieces") : ""});
}

std::string mark_text(const store::Record& record) {
    if (record.assisted) {
        return tr("Assisted");
    }
    if (record.mode->dealt_by_day && record.status != Status::won) {
        return tr("Not finished");
    }
    if (record.ranking_value || !record.mode->ranking) {
        return "";
    }
    if (record.given_start) {
        return tr("Given start");
    }
    if (record.status == Status::playing || record.mode->ranking->lower_wins) {
        return tr("Not finished");
    }
    return record.value(game::Figure::lines) == 0 ? tr("No lines") : tr("No points");
}

std::string outcome_text(const store::Record& record) {
    if (!record.outcome) { // An older release listed the match, and its replay has gone.
        return record.mode->seats == 1 || record.status == Status::playing ? ""
               : record.status == Status::won                              ? tr("Won")
                                                                           : tr("Lost");
    }
    const Outcome& outcome = *record.outcome;
    const Outcome::Result result = outcome.result();
    if (result == Outcome::Result::undecided) {
        return tr("No result");
    }
    if (is_race(record) && !outcome.own_standing().forfeited) {
        return tr("Race: {} of {}", outcome.own_standing().place, outcome.standings.size());
    }
    if (result == Outcome::Result::drawn) {
        return tr("Draw");
    }
    const bool won = result == Outcome::Result::won;
    if (names_both_players(record) && outcome.standings.size() == 2) {
        return tr("{} wins", name_in(outcome, won ? outcome.own : 1 - outcome.own));
    }
    return outcome.by_forfeit() ? (won ? tr("Won by forfeit") : tr("Lost by forfeit"))
           : won                ? tr("Won")
                                : tr("Lost");
}

std::string racers_text(const store::Record& record) {
    if (!is_race(record)) {
        return "";
    }
    const Outcome& outcome = *record.outcome;
    std::vector<int> order(outcome.standings.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) { return outcome.standings[index].place; });
    std::string text;
    for (const int index : order) {
        const Outcome::Standing& racer = outcome.standings[index];
        const std::string name = index == outcome.own ? tr("You") : name_in(outcome, index);
        text = dotted({text, racer.forfeited   ? tr("{} (forfeited)", name)
                             : outcome.decided ? fmt::format("{}. {}", racer.place, name)
                                               : name});
    }
    return text;
}

std::string headline_text(const store::Record& record) {
    const auto text_of = [&](game::Figure figure) {
        return game::to_text(figure, record.value(figure).value_or(0));
    };
    if (record.mode->seats > 1) { // The first release kept only the rounds that were won.
        return record.value(game::Figure::rounds_lost)
                   ? text_of(game::Figure::rounds_won) + " – " + text_of(game::Figure::rounds_lost)
                   : text_of(game::Figure::rounds_won);
    }
    if (record.mode->dealt_by_day && record.status == Status::won &&
        game::daily_challenge(record.seed).custom->goal.time > 0) { // All who survive take the same time.
        return text_of(game::Figure::score);
    }
    const game::Figure first = record.mode->results.front();
    const game::Figure ranked = main_figure(*record.mode);
    if (is_race(record) && ranked == game::Figure::time && record.status != Status::won) {
        return "–"; // The time so far would read as a finish.
    }
    return dotted(
        {first == ranked ? "" : tr(game::info(first).label) + " " + text_of(first), text_of(ranked)});
}

std::string name_of(const game::Player& player) {
    if (player.kind == game::Player::Kind::cpu) {
        return tr(engine::cpu_level(player.level).name);
    }
    return player.kind == game::Player::Kind::bot ? tr("Bot") : "";
}

std::array<std::string, most_seats> seat_names(const game::Setup& setup, game::Seats own) {
    std::array<std::string, most_seats> names;
    for (int seat = 0; seat < most_seats; ++seat) {
        const game::Seat& sitter = setup.seats[seat];
        names[seat] = !sitter.name.empty()            ? player_name(sitter.name)
                      : sitter.player.is_machine()    ? name_of(sitter.player)
                      : own.count() == 1 && own[seat] ? tr("You")
                                                      : tr("Player {}", seat + 1);
    }
    return names;
}

std::string dotted(std::initializer_list<std::string> parts) {
    std::string text;
    for (const std::string& part : parts) {
        text += text.empty() || part.empty() ? part : "・" + part;
    }
    return text;
}

std::string notice_text(const store::Notice& notice) {
    using enum store::Notice::Kind;
    switch (notice.kind) {
    case not_saved:
        return tr("Could not save. You can go on playing. {}", notice.detail);
    case rebuilt:
        return tr("Your records are being rebuilt from your replays. {}", notice.detail);
    case set_aside:
        return tr("A game in progress could not be read. {}", notice.detail);
    case newer:
        return tr("A file from a newer version was left as it is. {}", notice.detail);
    case settings_not_saved:
        return tr("Your settings were not saved. {}", notice.detail);
    case not_recorded:
    case plain:
        return notice.detail;
    case unreadable:
        break;
    }
    return tr("A file could not be read. {}", notice.detail);
}

} // namespace ochimono::ui
