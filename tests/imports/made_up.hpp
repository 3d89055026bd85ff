#pragma once

#include <nlohmann/json.hpp>

#include <array>
#include <string>

// Small files in TETR.IO's current format, for tests. No real player's game is in the project.
namespace ochimono::test {

/// A player who hard-drops `pieces` pieces, one a second, left, right and middle in turn. With most seeds
/// none clears a line.
inline nlohmann::json tetrio_stream(int pieces, int seed = 1) {
    auto events = nlohmann::json::array();
    const auto add = [&](int frame, const char* type, const char* key) {
        events.push_back({{"frame", frame}, {"type", type}, {"data", {{"key", key}, {"subframe", 0.5}}}});
    };
    for (int piece = 0; piece < pieces; ++piece) {
        if (piece % 3 < 2) {
            const char* key = piece % 3 == 0 ? "moveLeft" : "moveRight";
            add(60 * piece + 10, "keydown", key);
            add(60 * piece + 30, "keyup", key);
        }
        add(60 * piece + 50, "keydown", "hardDrop");
        add(60 * piece + 55, "keyup", "hardDrop");
    }
    events.push_back({{"frame", 60 * pieces}, {"type", "end"}, {"data", nlohmann::json::object()}});
    const nlohmann::json garbage{{"attack", 0}, {"sent", 0}, {"cleared", 0}};
    return {
        {"frames", 60 * pieces},
        {"events", events},
        {"options", {{"version", 19}, {"seed", seed}, {"handling", {{"das", 6}, {"arr", 0}, {"sdf", 41}}}}},
        {"results", {{"stats", {{"piecesplaced", pieces}, {"lines", 0}, {"garbage", garbage}}}}}};
}

inline nlohmann::json tetrio_solo(const nlohmann::json& stream, const std::string& name = "ann") {
    return {{"version", 1},
            {"ts", "2026-03-27T14:11:37.321Z"},
            {"users", {{{"username", name}}}},
            {"replay", stream}};
}

/// `winners` has an "a" for each round that the first player won, and a "b" for the second's. The first plays
/// 9 pieces a round, and the second 6.
inline nlohmann::json tetrio_match(const std::string& winners = "aba", int seed = 3,
                                   const std::array<std::string, 2>& names = {"ann", "bob"}) {
    auto rounds = nlohmann::json::array();
    for (const char winner : winners) {
        const auto player = [&](int seat) {
            return nlohmann::json{
                {"id", "id of " + names[seat]},
                {"username", names[seat]},
                {"alive", winner == 'a' + seat},
                {"replay", tetrio_stream(seat == 0 ? 9 : 6, seed + static_cast<int>(rounds.size()))}};
        };
        const int first = rounds.empty() ? 0 : winner - 'a';
        rounds.push_back({player(first), player(1 - first)});
    }
    return {{"version", 1},
            {"gamemode", "league"},
            {"ts", "2026-03-27T14:11:37.321Z"},
            {"replay", {{"rounds", rounds}}}};
}

} // namespace ochimono::test
