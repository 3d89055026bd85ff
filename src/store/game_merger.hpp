#pragma once

#include "ochimono/game/replay.hpp"
#include "ochimono/store/journal.hpp"

#include <array>
#include <map>
#include <optional>

namespace ochimono::store {

/// A folder that holds games.
struct GameFolder {
    std::string_view name;
    std::string_view extension;
    std::size_t largest;
};

/// In the order in which a game passes through them.
inline constexpr std::array<GameFolder, 3> game_folders{{{"playing", ".jsonl", largest_journal},
                                                         {"unfinished", ".json", game::largest_replay},
                                                         {"replays", ".json", game::largest_replay}}};

/// Adds another machine's games to a data folder. One game may be in both, at different stages. Then the copy
/// that has gone further stays, or both if each has play that the other lacks.
class GameMerger {
  public:
    enum class Result : std::uint8_t { known, added, further };

    static Work<GameMerger> of(std::string data_folder);

    /// `name` has no extension. Throws `BadInput` if the text is no game, and as `os::write_file` does.
    Work<Result> add(const GameFolder& folder, const std::string& name, const std::string& text);

  private:
    struct Place {
        const GameFolder* folder;
        std::string name;
    };

    explicit GameMerger(std::string data_folder) : data_folder_(std::move(data_folder)) {}

    /// Nothing unless it is an online match whose record is here, and one record can tell all of both.
    [[nodiscard]] std::optional<Result> join_online_record(const std::string& name,
                                                           const game::Replay& theirs) const;
    [[nodiscard]] std::string path_of(const Place& place) const;
    [[nodiscard]] std::string free_name(const std::string& wanted,
                                        const std::vector<std::string>& going) const;

    std::string data_folder_;
    std::map<std::string, std::vector<Place>> namesakes_; // By the name without its number.
};

} // namespace ochimono::store
