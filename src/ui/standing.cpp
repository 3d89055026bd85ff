#include "ochimono/ui/standing.hpp"

#include "ochimono/game/options.hpp"
#include "ochimono/store/archive.hpp"
#include "ochimono/store/files.hpp"
#include "ochimono/ui/record_words.hpp"

namespace ochimono::ui {

Standing Standing::before(store::Archive& archive, const game::Replay& start) {
    const auto find_pace = [mode = start.mode, options = game::options_of(start),
                            comparable = !game::has_given_start(start.setup)](store::Records& records) {
        const auto best = comparable ? records.best(*mode, options) : std::nullopt;
        if (!best) {
            return game::Pace{};
        }
        game::Session session(store::load_replay(records.replay_path(best->name)));
        session.seek(session.replay().end);
        return game::pace_of(session);
    };
    return {archive.ask(find_pace), {}};
}

std::optional<view::Readout> Standing::against_best(const game::Session& session) const {
    const game::Pace* best = best_pace.get();
    const auto& ranking = session.mode().ranking;
    if (best == nullptr || best->empty() || !ranking || ranking->figure != game::Figure::time) {
        return std::nullopt;
    }
    view::Readout readout{view::tr("Against best"), "–", view::colour::muted};
    if (const auto behind = game::time_behind(game::pace_of(session), *best)) {
        readout.value = difference_text(game::Figure::time, *behind);
        readout.colour = *behind > 0 ? view::colour::danger : view::colour::good;
    }
    return readout;
}

} // namespace ochimono::ui
