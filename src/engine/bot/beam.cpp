#include "ochimono/engine/bot/beam.hpp"

#include "ochimono/engine/bot/combo_well.hpp"
#include "ochimono/engine/bot/skyline.hpp"
#include "ochimono/engine/movegen/movegen.hpp"
#include "ochimono/tetris/garbage.hpp"
#include "ochimono/tetris/well.hpp"

namespace ochimono::engine {
namespace {

using tetris::Kind;

constexpr int fewest_placements = 20; // that a position usually has, which bounds the width of a beam
constexpr int nodes_a_slice = 500;
constexpr int worth_of_losing = -40 * score_unit;
constexpr int sprint_finish = 8; // lines from the end at which clearing them starts to matter

bool is_better(const Beam::Node& a, const Beam::Node& b) {
    return a.score != b.score ? a.score > b.score : a.serial < b.serial;
}

std::uint8_t small(int count) {
    return static_cast<std::uint8_t>(std::min(count, Board::height));
}

// Lines of play that differ only in a length that pays nothing must count as one position.
std::uint8_t chain_of(const tetris::Streaks& streaks, const tetris::ClearRules& rules) {
    const bool length_pays = rules.surge > 0 || rules.table == tetris::AttackTable::multiplier;
    return small(length_pays ? streaks.difficult : std::min(streaks.difficult, 1));
}

// A charge is worth a little less than the same rows sent, so a large one is let go. Near the top there may
// be no later chance, so it is worth less still. A chain that is too short has a share of its first charge.
int surge_promise(const SearchState& state, const tetris::ClearRules& rules) {
    constexpr int safe_height = 14;
    const int top = state.board.stack_height() + state.risen + state.incoming;
    const int worth_a_row = score_unit * (18 - std::clamp(top - safe_height, 0, 10)) / 20;
    const int chain = std::max(0, state.back_to_back - 1);
    return chain >= tetris::ClearRules::surge_from
               ? worth_a_row * rules.surge_of(chain)
               : worth_a_row * rules.surge * chain / (tetris::ClearRules::surge_from + 1);
}

std::vector<Kind> pieces_to_search(const Position& position) {
    std::vector<Kind> queue = position.known_pieces();
    queue.resize(std::min(queue.size(), Beam::longest_queue));
    return queue;
}

std::vector<std::uint8_t> waits_for_t(const std::vector<Kind>& queue, unsigned bag) {
    const int unseen = std::has_single_bit(bag) ? 0 : std::popcount(bag);
    const bool in_this_bag = unseen > 0 && (bag >> index_of(Kind::T) & 1) != 0;
    std::vector<std::uint8_t> waits(queue.size() + 2, small(in_this_bag ? unseen / 2 : unseen + 3));
    for (std::size_t place = queue.size(); place-- > 0;) {
        waits[place] = queue[place] == Kind::T ? 0 : waits[place + 1] + 1;
    }
    return waits;
}

std::uint64_t key_of(const Beam::Node& node, std::size_t depth) {
    const SearchState& state = node.state;
    std::uint64_t key = depth;
    for (const int part : {state.hold ? index_of(*state.hold) : 7, int{state.back_to_back}, int{state.combo},
                           int{state.incoming}, int{state.risen}}) {
        key = key * 64 + part;
    }
    return state.board.hash() ^ key * 0x9E3779B97F4A7C15;
}

// Whether the piece would cover an empty cell, and clear nothing.
bool leaves_gap(Board board, const Placement& placement) {
    board.lock(placement);
    RowSet free_below = 0;
    for (const Point cell : tetris::srs::shapes[index_of(placement.kind)][placement.rotation]) {
        free_below |= ~board.columns[placement.x + cell.x] << 1 >> (placement.y + cell.y);
    }
    return (free_below & 1) != 0 && board.full_rows() == 0;
}

// What a sprinter pays, piece after piece, for a stack that takes thought.
int clutter(const Board& board) {
    RowSet rows_with_holes = 0;
    for (const RowSet column : board.columns) {
        rows_with_holes |= ~column & rows_below(std::bit_width(column));
    }
    return 200 * count_rows(rows_with_holes) + 30 * std::max(0, board.stack_height() - 10);
}

} // namespace

// Strictly, it depends on the piece; but one that needs luck to enter is as good as lost.
bool blocks_entry(const SearchState& state) {
    const auto& columns = state.board.columns;
    const RowSet centre = (columns[3] | columns[4] | columns[5] | columns[6]) << 1 | 1;
    return std::bit_width(centre) - 1 + state.risen > tetris::visible_rows;
}

Beam::Node root_of(const Position& position, Aim aim) {
    return {.state = {.board = position.board,
                      .hold = position.hold,
                      .back_to_back = chain_of(position.streaks, position.clear_rules),
                      .combo = small(position.streaks.clears),
                      .incoming = small(position.incoming),
                      .rows_to_dig = small(aim == Aim::dig ? position.rows_to_dig : position.bonus_rows)}};
}

Beam::Beam(const Position& position, const std::vector<Move>& first_moves, Aim aim, const Weights& weights,
           Purpose purpose)
    : position_(&position), aim_(aim), weights_(&weights), queue_(pieces_to_search(position)),
      t_waits_(waits_for_t(queue_, position.bag)), purpose_(purpose),
      full_depth_(static_cast<int>(queue_.size()) +
                  (position.hold && purpose == Purpose::perfect_clear ? 1 : 0)),
      worth_of_winning_(worth_of_winning(aim, weights)), width_(first_moves.size()), seen_(64) {
    Node root = root_of(position, aim);
    for (const Move& move : first_moves) {
        first_moves_.push_back({move});
        try_move(root, move);
        ++root.first;
    }
    finish_depth();
}

Work<> Beam::search(int budget) {
    const int children_of_each = purpose_ == Purpose::match ? fewest_placements : 2 * fewest_placements;
    for (int left = full_depth_ - 1; left > 0 && nodes_ < budget && !front_.empty(); --left) {
        const int allowance = (budget - nodes_) / left;
        const int next_allowance = left > 1 ? (budget - nodes_) / (left - 1) : 0;
        co_await deepen(allowance, 1 + std::min(next_allowance, 2 * allowance) / children_of_each);
    }
    co_return {};
}

Work<> Beam::deepen(int allowance, std::size_t width) {
    width_ = width;
    if (const auto wanted = std::bit_ceil(static_cast<std::size_t>(std::min(allowance, 1 << 20)));
        wanted > seen_.size()) {
        seen_.assign(wanted, {});
    }
    const int limit = nodes_ + allowance;
    for (int index = 0, slice_from = nodes_; index < std::ssize(front_); ++index) {
        expand(front_[index], index);
        if (nodes_ >= limit) {
            break;
        }
        if (nodes_ - slice_from >= nodes_a_slice) {
            slice_from = nodes_;
            co_await EndOfSlice{};
        }
    }
    finish_depth();
    co_return {};
}

void Beam::expand(const Node& parent, int index) {
    Node node = parent;
    node.parent = index;
    const int nodes_before = nodes_;
    if (node.status == Status::playing) {
        const auto piece = [&](std::size_t place) {
            return place < queue_.size() ? std::optional(queue_[place]) : std::nullopt;
        };
        const bool tries_all = purpose_ != Purpose::match || index <= std::ssize(front_) / 8;
        const auto try_piece = [&](Kind kind, bool hold) {
            for (const Placement& placement : position_->placements(node.state.board, kind)) {
                if (tries_all || !leaves_gap(node.state.board, placement)) {
                    try_move(node, {placement, hold});
                }
            }
        };
        const std::optional<Kind> in_play = piece(node.next);
        const std::optional<Kind> other = node.state.hold ? node.state.hold : piece(node.next + 1);
        if (in_play) {
            try_piece(*in_play, false);
        }
        if (other && other != in_play && position_->has_hold) {
            try_piece(*other, true);
        }
    }
    // A line that has ended stays in the race: an earlier win is better, and an earlier loss worse.
    if (nodes_ == nodes_before) {
        node.score += node.status == Status::won ? score_unit : -score_unit;
        node.serial = ++nodes_;
        offer(node, false, false);
    }
}

void Beam::try_move(Node node, const Move& move) {
    node.serial = ++nodes_;
    settle(node, move);
    const int pieces_left = full_depth_ - static_cast<int>(steps_.size()) - 1;
    if (purpose_ == Purpose::perfect_clear && !node.emptied &&
        (node.state.risen > 0 || !pieces_to_empty(node.state.board, pieces_left))) {
        return;
    }
    if (node.status != Status::playing) {
        node.score = node.earned + (node.status == Status::won ? worth_of_winning_ : worth_of_losing);
        offer(node, true, false);
        return;
    }
    const std::uint64_t key = key_of(node, steps_.size());
    Seen& seen = seen_[key >> 32 & (seen_.size() - 1)];
    const bool repeated = seen.key == key && seen.earned >= node.earned;
    if (!repeated) {
        seen = {key, node.earned, worth_of(node)};
    }
    node.score = node.earned + seen.worth;
    offer(node, true, repeated);
}

// On the way to a perfect clear only a clean stack counts, and any line that gets there beats them all.
int Beam::worth_of(const Node& node) const {
    if (purpose_ == Purpose::perfect_clear && !node.emptied) {
        return worth_of_losing + evaluate(node.state, Aim::sprint, weights_for(Aim::sprint));
    }
    return promise_of(node.state, aim_, *weights_, *position_);
}

int worth_of_winning(Aim aim, const Weights& weights) {
    return evaluate({}, aim, weights) + 3 * score_unit;
}

int promise_of(const SearchState& state, Aim aim, const Weights& weights, const Position& position) {
    const tetris::ClearRules& rules = position.clear_rules;
    return evaluate(state, aim, weights) +
           (rules.surge > 0 && aim == Aim::attack ? surge_promise(state, rules) : 0) +
           (position.combo_well ? combo_promise(state, aim, position) : 0);
}

void Beam::settle(Node& node, const Move& move) const {
    SearchState& state = node.state;
    node.move = move;
    const int used = move.hold && !state.hold ? 2 : 1;
    if (move.hold) {
        state.hold = node.next < queue_.size() ? std::optional(queue_[node.next]) : std::nullopt;
    }
    node.next += used;
    state.t_wait = t_waits_[node.next];
    lock_piece(node, move.placement, aim_, *position_);
}

void lock_piece(Beam::Node& node, const Placement& placement, Aim aim, const Position& position) {
    SearchState& state = node.state;
    if (needs_soft_drop(state.board, placement)) {
        node.earned -= aim == Aim::sprint ? 400 : 10;
    }

    state.board.lock(placement);
    const RowSet full = state.board.full_rows();
    if (full != 0) {
        const int lines = state.board.remove_rows(full);
        const int dug = count_rows(full & rows_below(state.rows_to_dig));
        const tetris::ClearRules& rules = position.clear_rules;
        tetris::Streaks streaks{state.combo, state.back_to_back};
        const Clear clear =
            streaks.count(placement.spin, lines, state.risen == 0 && state.board.empty(), rules, dug > 0);
        state.combo = small(streaks.clears);
        state.back_to_back = chain_of(streaks, rules);
        const int left = state.incoming - tetris::attack_for(clear, rules);
        state.incoming = small(left >= 0 ? left : -left * position.backfire / 100);
        state.rows_to_dig -= dug;
        node.lines += lines;
        node.emptied = node.emptied || clear.perfect;
        node.earned += reward_for(clear, dug, aim, position);
        if ((aim == Aim::dig && dug > 0 && state.rows_to_dig == 0) ||
            (aim == Aim::sprint && position.lines_left > 0 && node.lines >= position.lines_left)) {
            node.status = Status::won;
            return;
        }
    } else {
        const int rows = std::min<int>(state.incoming, tetris::Garbage::most_rows_a_piece);
        state.combo = 0;
        state.incoming -= rows;
        state.risen += rows;
    }
    node.earned -= aim == Aim::sprint && !state.board.is_narrow() ? clutter(state.board) : 0;
    if (blocks_entry(state) || (placement.y > 16 && placement.locks_out())) {
        node.status = Status::over;
    }
}

int reward_for(const Clear& clear, int dug, Aim aim, const Position& position) {
    switch (aim) {
    case Aim::attack:
        return tetris::attack_for(clear, position.clear_rules) * score_unit + position.taste.bonus_for(clear);
    case Aim::score:
        return tetris::points_for(clear, position.clear_rules) * score_unit / 300;
    case Aim::sprint:
        return position.lines_left > 0 && position.lines_left <= sprint_finish ? clear.lines * score_unit / 2
                                                                               : 0;
    case Aim::dig:
        return dug * 2 * score_unit;
    }
    return 0;
}

// A position that was reached before still counts for its first move, but is not searched twice.
void Beam::offer(const Node& node, bool made, bool repeated) {
    const int depth = static_cast<int>(steps_.size()) + 1;
    if (FirstMove& first = first_moves_[node.first]; first.depth < depth || first.score < node.score) {
        first = {first.move, depth, node.score, {node.parent, node.move, made}, node.status};
    }
    if (repeated || (bar_ && node.score <= *bar_)) {
        return;
    }
    children_.push_back(node);
    children_.back().made = made;
    if (children_.size() >= 2 * width_ + 8) {
        trim();
    }
}

void Beam::trim() {
    if (children_.size() > width_) {
        const auto cut = children_.begin() + static_cast<std::ptrdiff_t>(width_);
        std::nth_element(children_.begin(), cut, children_.end(), is_better);
        bar_ = cut->score;
        children_.erase(cut, children_.end());
    }
}

void Beam::finish_depth() {
    trim();
    std::ranges::sort(children_, is_better);
    front_.swap(children_);
    children_.clear();
    bar_.reset();
    std::vector<Step>& steps = steps_.emplace_back();
    for (const Node& node : front_) {
        steps.push_back({node.parent, node.move, node.made});
    }
    best_scores_.push_back(front_.empty() ? 0 : front_.front().score);
}

Thought Beam::thought() const {
    Thought thought{.nodes = nodes_, .depth = static_cast<int>(steps_.size())};
    for (const FirstMove& first : first_moves_) {
        if (first.depth == 0) {
            continue;
        }
        const int behind = best_scores_[first.depth - 1] - first.score;
        const int unproven = first.depth < thought.depth ? 1 : 0;
        Choice choice{first.move, best_scores_.back() - behind - unproven};
        choice.outcome = first.status;
        Step step = first.last;
        for (int depth = first.depth; depth > 1; --depth) {
            if (step.made) {
                choice.follow_up.push_back(step.move);
            }
            step = steps_[depth - 2][step.parent];
        }
        std::ranges::reverse(choice.follow_up);
        thought.choices.push_back(std::move(choice));
    }
    std::ranges::stable_sort(thought.choices, std::greater{}, &Choice::score);
    return thought;
}

} // namespace ochimono::engine
