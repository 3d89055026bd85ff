// Prints src/drops/chain_entries.inc: the chain puzzles of three waves or more. Each is a tidy chain that
// empties the field, with one kind for each wave, spoilt by a few swaps.
#include "ochimono/engine/drops/chain_solver.hpp"
#include "ochimono/engine/drops/generator.hpp"

#include <algorithm>
#include <iostream>
#include <set>
#include <stdexcept>

namespace {

using namespace ochimono;
using namespace drops;

struct ChainRecipe {
    int swaps;
    int waves;
    int balls; ///< the fewest
};

constexpr std::array<ChainRecipe, 8> recipes{
    {{1, 3, 13}, {1, 3, 16}, {2, 3, 14}, {2, 3, 17}, {1, 4, 19}, {2, 4, 20}, {2, 5, 23}, {3, 5, 25}}};

// The fewer balls and groups there are, the sooner a person has read the field.
int clutter(const PackedField& field) {
    std::set<SlotSet> groups;
    for (int slot = 0; slot < field.count(); ++slot) {
        groups.insert(field.group_at(slot));
    }
    return field.count() + 2 * static_cast<int>(groups.size());
}

std::vector<PackedField> tidy_chains(const ChainRecipe& recipe, Chance& chance) {
    constexpr int tries = 20'000;
    constexpr std::size_t kept = 10;
    std::vector<PackedField> fields;
    for (int tried = 0; tried < tries; ++tried) {
        const auto made = engine::generate({{recipe.waves}, recipe.waves, 1, recipe.balls}, chance);
        if (made && std::ssize(std::set(made->balls.begin(), made->balls.end())) == recipe.waves) {
            fields.emplace_back(made->balls);
        }
    }
    std::ranges::stable_sort(fields, {}, clutter);
    fields.resize(std::min(kept, fields.size()));
    return fields;
}

PackedField spoilt(PackedField field, int swaps, Chance& chance) {
    for (int made = 0; made < swaps; ++made) {
        const std::vector<Swap> all = field.swaps();
        field.swap(all[chance.draw(static_cast<int>(all.size()))]);
    }
    return field;
}

PackedField find_puzzle(const ChainRecipe& recipe, Chance& chance) {
    constexpr int tries_a_chain = 40;
    std::vector<PackedField> puzzles;
    for (const PackedField& chain : tidy_chains(recipe, chance)) {
        for (int tried = 0; tried < tries_a_chain; ++tried) {
            const PackedField field = spoilt(chain, recipe.swaps, chance);
            // With a group to pop from the start, the preview has something to show.
            if (!field.pops().empty() &&
                !engine::plan_chain(field, recipe.waves, recipe.swaps - 1).finish()) {
                puzzles.push_back(field);
            }
        }
    }
    if (puzzles.empty()) {
        throw std::runtime_error("no puzzle fits this recipe");
    }
    return std::ranges::min(puzzles, {}, clutter);
}

} // namespace

int main() {
    std::cout << "// Made by src/tools/make_chain_book.cpp: par, waves, then the balls from slot 0.\n";
    std::uint32_t seed = 0;
    for (const ChainRecipe& recipe : recipes) {
        Chance chance(++seed);
        std::cout << '{' << recipe.swaps << ", " << recipe.waves << ", \""
                  << find_puzzle(recipe, chance).digits() << "\"},\n";
    }
}
