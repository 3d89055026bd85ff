#pragma once

#include "ochimono/engine/drills/drill_kind.hpp"
#include "ochimono/engine/review/report_facts.hpp"
#include "ochimono/engine/review/review.hpp"

#include <string>
#include <variant>

/// What decided a game. Each figure is set beside a standard, the gap between the two is priced in the one
/// unit that the game is played for, and the dearest gap makes the sentence.
namespace ochimono::engine {

enum class Topic : std::uint8_t {
    pace,
    attack,
    digging,
    stack,
    t_spins,
    keys,
    pauses,
    unforced_losses,
    burst_taken,
    burst_sent,
    pieces_a_line,
    pieces_a_row,
    big_clears,
    tetris_rate,
    lines_lasted,
    rows_lasted,
    time_lasted,
    pop_pace,
    stones,
    points,
    chains,
    chances,
    balls_left,
};

/// A row of the table of topics. Its figure is `scale` times one count, over another. Its texts are in
/// English.
struct TopicInfo {
    enum class Format : std::uint8_t { whole, tenths, hundredths, percent, share, seconds };

    Topic topic;
    std::string_view key; ///< in command output
    std::string_view label;
    Count count;
    std::optional<Count> per;
    double scale;
    Format format;
    bool more_is_better;
    std::optional<int> mark{}; ///< A good figure, for when there is nobody to compare with.
    std::string_view ahead{};  ///< follows "You"
    std::string_view behind{}; ///< follows "You"
    std::string_view cost{};   ///< comes before "cost you most"
};

const TopicInfo& info_of(Topic topic);

/// What a figure stands beside.
enum class Standard : std::uint8_t { none, opponent, usual, mark, needed, goal, average };

struct Gap {
    Topic topic{};
    std::int64_t own = 0; ///< as it is shown, in the steps of the topic's format
    std::int64_t par = 0;
    Standard standard = Standard::none;
    double worth = 0; ///< in the report's unit; negative if it cost the player

    /// 1 if the player's figure is the better of the two, -1 if it is the worse, and otherwise 0.
    [[nodiscard]] int side() const;

    bool operator==(const Gap&) const = default;
};

/// A kind of drill, or a mode that trains what no drill does.
using Practice = std::variant<DrillKind, const game::Mode*>;

struct Habit {
    Fault fault{}; ///< the costliest of its kind
    int moves = 0;

    bool operator==(const Habit&) const = default;
};

struct Report {
    static constexpr std::size_t most_shown = 4;

    Facts facts{};
    std::string_view unit{};   ///< in English, in the plural
    std::vector<Gap> gaps{};   ///< those to show come first
    bool has_cause = false;    ///< The first gap decided the game.
    bool has_contrast = false; ///< The second went the other way, and is worth a word too.
    bool beats_usual = false;

    // These follow the review as it comes in.
    std::optional<std::size_t> worst{}; ///< a place in `Review::moves`
    std::optional<std::size_t> best{};
    std::optional<Habit> habit{};
    Practice practice{};

    [[nodiscard]] std::span<const Gap> shown() const {
        return std::span(gaps).first(std::min(gaps.size(), most_shown));
    }

    bool operator==(const Report&) const = default;
};

/// Whether the sentence rests on the review too. That is only so where a review takes no time.
bool needs_review(const game::Mode& mode);

/// The review may be partial, or empty.
Report report_of(Facts facts, const Review& review);

/// The kind of clear in which two players' attack a piece differed most, in the direction of `side`.
Count widest_attack_gap(const Counts& own, const Counts& other, int side);

/// An estimate, in seconds.
double time_on_extra_keys(const Counts& counts);

struct ReportWords {
    struct Figure {
        std::string label;
        std::string value;
        std::string beside;
    };

    std::string sentence;
    std::string support;
    std::vector<Figure> figures; ///< one for each gap
    std::string habit;           ///< may be empty
    std::string drill;
    std::string drill_blurb;
};

/// `translate` gives an English phrase in the reader's language. Without it the words are English.
ReportWords words_of(const Report& report, std::string (*translate)(std::string_view) = nullptr);

} // namespace ochimono::engine
