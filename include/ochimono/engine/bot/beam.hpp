#pragma once

#include "ochimono/engine/bot/bot.hpp"
#include "ochimono/engine/bot/evaluation.hpp"

namespace ochimono::engine {

/// The search behind `think`. It goes one piece deeper at a time, and carries on only from the best positions
/// of each depth: as many as its share of the budget pays for.
class Beam {
  public:
    /// Pieces beyond these would only thin the beam.
    static constexpr std::size_t longest_queue = 14;

    /// An ordinary beam gives up the odd shapes that lead to a perfect clear, so those have one of their own.
    /// `match` is `best_move` made wider: only its best positions try the moves that leave a gap beneath
    /// them.
    enum class Purpose : std::uint8_t { best_move, match, perfect_clear };

    /// The end of a line of play.
    struct Node {
        SearchState state{};
        int earned = 0; ///< The reward for the moves that led here.
        int score = 0;  ///< Reward so far plus the evaluation of the board.
        int serial = 0; ///< breaks ties, so that no library's way of sorting shows
        int parent = 0;
        int lines = 0;
        std::uint16_t first = 0; ///< the first move's place in the list
        std::uint8_t next = 0;   ///< the place in the queue of the piece in play
        Status status = Status::playing;
        bool emptied = false; ///< A perfect clear was made on the way here.
        Move move{};
        bool made = true; ///< false if the game had ended before that move
    };

    /// The position and the weights must outlive the search.
    Beam(const Position& position, const std::vector<Move>& first_moves, Aim aim, const Weights& weights,
         Purpose purpose = Purpose::best_move);

    /// Deepens until the pieces or the budget run out.
    Work<> search(int budget);

    /// Adds one piece to the best lines, for about `allowance` nodes, and keeps `width` of the new ones.
    Work<> deepen(int allowance, std::size_t width);

    /// The deepest positions, best first.
    [[nodiscard]] const std::vector<Node>& front() const { return front_; }

    [[nodiscard]] int nodes() const { return nodes_; }
    [[nodiscard]] Thought thought() const;

  private:
    struct Step {
        int parent;
        Move move;
        bool made; ///< false once the game has ended
    };

    /// The best that is known of a first move, at the last depth that it reached.
    struct FirstMove {
        Move move;
        int depth = 0;
        int score = 0;
        Step last{};
        Status status = Status::playing;
    };

    struct Seen {
        std::uint64_t key = 0;
        int earned = 0;
        int worth = 0;
    };

    void expand(const Node& parent, int index);
    void try_move(Node node, const Move& move);
    [[nodiscard]] int worth_of(const Node& node) const;
    void settle(Node& node, const Move& move) const;
    void offer(const Node& node, bool made, bool repeated);
    void trim();
    void finish_depth();

    const Position* position_;
    Aim aim_;
    const Weights* weights_;
    std::vector<tetris::Kind> queue_;
    std::vector<std::uint8_t> t_waits_; // for each place in the queue
    Purpose purpose_;
    int full_depth_;
    int worth_of_winning_;

    std::vector<Node> front_;
    std::vector<Node> children_;
    std::size_t width_ = 0;
    std::optional<int> bar_; // a child must beat this to be kept
    std::vector<Seen> seen_;
    std::vector<FirstMove> first_moves_;
    std::vector<std::vector<Step>> steps_; // for each depth, how its front was reached
    std::vector<int> best_scores_;         // for each depth
    int nodes_ = 0;
};

/// A line of play that has yet to make its first move.
Beam::Node root_of(const Position& position, Aim aim);

/// Adds a piece to a line of play as `tetris::Modern` would, taking all incoming rows to be ready.
void lock_piece(Beam::Node& node, const Placement& placement, Aim aim, const Position& position);

/// Whether the stack is in the way of the next piece.
bool blocks_entry(const SearchState& state);

/// The evaluation, with what the position's rules and its combo well add to it.
int promise_of(const SearchState& state, Aim aim, const Weights& weights, const Position& position);

/// What stands for the evaluation once the game is won.
int worth_of_winning(Aim aim, const Weights& weights);

/// What a clear adds to a line of play from a position. `dug` of its rows were Dig's.
int reward_for(const Clear& clear, int dug, Aim aim, const Position& position);

/// `think` among the given first moves, with any weights. With `seeks_perfect_clear`, a part of the budget
/// may go to a search for a perfect clear.
Work<Thought> search(Position position, std::vector<Move> moves, Aim aim, const Weights& weights, int budget,
                     bool seeks_perfect_clear, Beam::Purpose purpose = Beam::Purpose::best_move);

/// The strongest play in a match in which garbage rises with no warning, as under the bot protocol. The CPU
/// levels, the hints and the drills do not use it, so it can improve without moving them.
Work<Thought> think_for_match(Position position, int budget);

} // namespace ochimono::engine
