// Iterative deepening, so that the first solution found is a shortest one.
#include "ochimono/engine/drops/solver.hpp"

#include <algorithm>
#include <optional>
#include <unordered_map>

namespace ochimono::engine {
namespace {

using drops::PackedField;
using drops::SlotSet;

// Past this the search only gets slower. It keeps the memory under about 100 MiB.
constexpr std::size_t most_remembered = 500'000;

struct FieldHash {
    std::size_t operator()(const PackedField& field) const { return field.hash(); }
};

// One or two balls of a kind can never be removed.
bool is_stranded(const PackedField& field, Cell highest_kind) {
    for (Cell kind = 1; kind <= highest_kind; ++kind) {
        const SlotSet balls = field.of_kind(kind);
        const SlotSet but_one = balls & (balls - 1);
        if (balls != 0 && (but_one & (but_one - 1)) == 0) {
            return true;
        }
    }
    return false;
}

class Search {
  public:
    enum class Result : std::uint8_t { solved, needs_more_pops, dead_end };

    Search(const PackedField& start, std::int64_t budget) : whole_budget_(budget), budget_(budget) {
        for (int slot = 0; slot < start.count(); ++slot) {
            highest_kind_ = std::max(highest_kind_, start.kind_at(slot));
        }
    }

    /// Nothing if it takes a search.
    [[nodiscard]] std::optional<Result> known(const PackedField& field, int pops_left) const {
        if (field.empty()) {
            return Result::solved;
        }
        if (is_stranded(field, highest_kind_)) {
            return Result::dead_end;
        }
        if (pops_left == 0 || exhausted()) {
            return Result::needs_more_pops;
        }
        if (const auto failed = failed_with_.find(field);
            failed != failed_with_.end() && failed->second >= pops_left) {
            return failed->second == for_ever ? Result::dead_end : Result::needs_more_pops;
        }
        return std::nullopt;
    }

    Work<Result> run(const PackedField& field, int pops_left) {
        Result result = Result::dead_end;
        const std::vector<SlotSet> groups = field.pops();
        for (const SlotSet group : groups) {
            PackedField next = field;
            next.pop(group);
            if (--budget_ % pops_a_slice == 0) {
                co_await EndOfSlice{whole_budget_ - budget_, whole_budget_};
            }
            std::optional<Result> below = known(next, pops_left - 1);
            if (!below) {
                below = co_await run(next, pops_left - 1);
            }
            if (below == Result::solved) {
                line_.insert(line_.begin(), drops::first_of(group));
                co_return Result::solved;
            }
            result = std::min(result, *below);
        }
        remember(field, result == Result::dead_end ? for_ever : pops_left);
        co_return result;
    }

    [[nodiscard]] bool exhausted() const { return budget_ < 0; }
    [[nodiscard]] const std::vector<int>& line() const { return line_; }

  private:
    static constexpr int for_ever = longest_solution + 1;
    static constexpr int pops_a_slice = 1024;

    void remember(const PackedField& field, int pops) {
        // Fields near the start save the most work, so the others make way for them.
        if (failed_with_.size() >= most_remembered) {
            fewest_balls_kept_ += drops::smallest_pop;
            std::erase_if(failed_with_,
                          [&](const auto& entry) { return entry.first.count() < fewest_balls_kept_; });
        }
        if (field.count() >= fewest_balls_kept_) {
            failed_with_[field] = pops;
        }
    }

    std::int64_t whole_budget_;
    std::int64_t budget_;
    Cell highest_kind_ = 0;
    int fewest_balls_kept_ = 0;
    std::unordered_map<PackedField, int, FieldHash> failed_with_;
    std::vector<int> line_;
};

} // namespace

Work<Solution> solve_in_slices(PackedField start, int most_pops, std::int64_t budget) {
    Search search(start, budget);
    for (int pops = 0; pops <= std::min(most_pops, longest_solution); ++pops) {
        std::optional<Search::Result> result = search.known(start, pops);
        if (!result) {
            result = co_await search.run(start, pops);
        }
        if (result == Search::Result::solved) {
            co_return Solution{Solution::Result::solved, search.line(), pops - 1};
        }
        if (result == Search::Result::dead_end) {
            break;
        }
        if (search.exhausted()) {
            co_return Solution{Solution::Result::out_of_budget, {}, pops - 1};
        }
    }
    co_return Solution{Solution::Result::impossible, {}, most_pops};
}

} // namespace ochimono::engine
