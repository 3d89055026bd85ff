#include "ochimono/play/race.hpp"

#include "ochimono/game/options.hpp"
#include "ochimono/game/play_in_slices.hpp"
#include "ochimono/game/playback.hpp"
#include "ochimono/os/files.hpp"
#include "ochimono/store/replay_file.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ochimono::play {
namespace {

using game::Figure;

constexpr const char* race_choice = "race";

std::string race_mark(const game::Replay& own, bool against_best) {
    return fmt::format("{} {} {}", against_best ? "best" : "replay", own.mode->id, own.seed);
}

std::string raced_path(const std::string& folder) {
    return os::path_in(folder, "raced.json");
}

void keep_for_continue(store::Archive& archive, const std::shared_ptr<const game::Replay>& other) {
    const std::string path = raced_path(archive.folder());
    archive.saves().post(&archive, path, store::Notice::Kind::not_recorded, [path, other] {
        os::make_folder(os::folder_of(path));
        os::write_file(path, game::to_json(*other));
    });
}

Work<std::optional<Pacemaker>> pacemaker_of(game::Replay replay) {
    game::Session played = co_await game::session_at(std::move(replay));
    co_return Pacemaker(std::move(played));
}

Work<std::optional<Pacemaker>> best_pacemaker(store::Records& records, const game::Replay& own) {
    const auto best = records.best(*own.mode, game::options_of(own));
    if (!best) {
        co_return std::optional<Pacemaker>();
    }
    game::Replay replay = co_await store::load_replay_in_slices(records.replay_path(best->name));
    co_return co_await pacemaker_of(std::move(replay));
}

// The file may be another copy's by now, or be missing after an import.
Work<std::optional<Pacemaker>> kept_pacemaker(const store::Records& records, const game::Replay& own) {
    const std::string path = raced_path(records.folder());
    if (os::exists(path)) {
        game::Replay kept = co_await store::load_replay_in_slices(path);
        if (kept.mode == own.mode && kept.seed == own.seed) {
            co_return co_await pacemaker_of(std::move(kept));
        }
    }
    co_return std::optional<Pacemaker>();
}

// A challenge that always lasts the same time is for points, whatever its mode's headline.
Figure played_for(const game::Session& own) {
    const game::Mode& mode = own.mode();
    if (mode.ranking) {
        return mode.ranking->figure;
    }
    const auto* modern = own.match().as<tetris::Modern>();
    const bool is_of_fixed_length = modern != nullptr && modern->goal().time > 0;
    return mode.results.front() == Figure::time && is_of_fixed_length ? Figure::score : mode.results.front();
}

} // namespace

Pacemaker::Pacemaker(game::Session played)
    : session_(std::move(played)), last_(session_.match()), pace_(game::pace_of(session_)) {
    session_.seek(-1);
}

void Pacemaker::follow(const game::Match& own) {
    session_.seek(std::min(own.now() - 1, last_.time()));
}

Lead Pacemaker::lead_of(const game::Session& own) const {
    const game::Mode& mode = own.mode();
    const game::Match& other = own.match().ended() ? last_ : session_.match();
    const auto more = [&](Figure figure) {
        const auto value = [&](const game::Match& match) {
            return game::measure(match, figure).value_or(game::Reading{}).value;
        };
        return Lead{figure, value(own.match()) - value(other)};
    };
    if (const Figure figure = played_for(own); figure != Figure::time) {
        return more(figure);
    }
    if (mode.ranking && !mode.ranking->lower_wins) { // The longer game wins.
        return {Figure::time, own.match().time() - last_.time()};
    }
    if (last_.status() != Status::won || own.match().status() == Status::over) {
        return {mode.pace, more(mode.pace).amount * (mode.pace == Figure::garbage_left ? -1 : 1)};
    }
    if (own.match().ended()) {
        return {Figure::time, last_.time() - own.match().time()};
    }
    return {Figure::time, -game::time_behind(game::pace_of(own), pace_).value_or(0)};
}

Race::Race(const GameRequest& request, store::PlayerFiles& files) : against_best_(request.races_best) {
    const game::Replay& own = request.replay;
    store::Archive& archive = files.games();
    if (request.resumed) {
        const std::string mark = files.choices().text(race_choice);
        against_best_ = mark == race_mark(own, true);
        if (mark == race_mark(own, false) && !game::played_on_from(own)) {
            coming_ = archive.ask_in_slices(
                [own](store::Records& records) { return kept_pacemaker(records, own); });
        }
    } else if (request.race || against_best_) {
        files.choices().set(race_choice, race_mark(own, against_best_));
    }
    if (against_best_) {
        coming_ =
            archive.ask_in_slices([own](store::Records& records) { return best_pacemaker(records, own); });
    } else if (request.race) {
        keep_for_continue(archive, request.race);
        coming_ = archive.ask_in_slices(
            [other = request.race](store::Records& /*records*/) { return pacemaker_of(*other); });
    }
}

void Race::follow(const game::Match& own) {
    if (coming_ && coming_->ready()) {
        pacemaker_ = coming_->get() != nullptr ? *coming_->get() : std::nullopt;
        coming_.reset();
    }
    if (pacemaker_) {
        pacemaker_->follow(own);
    }
}

GameRequest Race::carried_on(GameRequest next) const {
    if (against_best_) {
        return racing_best(std::move(next));
    }
    return pacemaker_ && !next.race ? race_against(pacemaker_->session().replay()) : std::move(next);
}

void Race::restart(const GameRequest& next, store::PlayerFiles& files) const {
    if (is_on()) {
        files.choices().set(race_choice, race_mark(next.replay, against_best_));
    }
}

Work<GameRequest> race_against_record(store::Records& records, std::string name) {
    const game::Replay other = co_await store::load_replay_in_slices(records.replay_path(name));
    GameRequest same_pieces = race_against(other);
    GameRequest fresh = new_game(*other.mode, same_pieces.replay.setup);
    const auto best = records.best(*other.mode, game::options_of(fresh.replay));
    co_return best && best->name == name ? racing_best(std::move(fresh)) : same_pieces;
}

} // namespace ochimono::play
