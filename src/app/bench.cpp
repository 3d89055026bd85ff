#include "ochimono/app/bench.hpp"

#include "ochimono/app/bench_bot.hpp"
#include "ochimono/app/bench_classic.hpp"
#include "ochimono/app/bench_drops.hpp"
#include "ochimono/app/bench_review.hpp"
#include "ochimono/app/bench_rivals.hpp"
#include "ochimono/app/pc.hpp"
#include "ochimono/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace ochimono::app {
namespace {

struct Section {
    std::string_view name;
    void (*run)();
};

constexpr auto sections = std::to_array<Section>({
    {"frames", bench_frames},
    {"rules", bench_rules},
    {"signature", bench_signature},
    {"attack", bench_attack},
    {"dig", bench_dig},
    {"review", bench_review},
    {"drops", bench_drops},
    {"rivals", bench_rivals},
    {"duel", bench_duel},
    {"pc", bench_perfect_clears},
    {"classic", bench_classic},
});

} // namespace

int bench(const std::string& section, const std::vector<std::string>& files) {
    const std::string wanted = lower_case(section);
    if (!wanted.empty() && std::ranges::count(sections, wanted, &Section::name) == 0) {
        throw BadInput(
            fmt::format("unknown section {}; the sections are {}", in_quotes(section), bench_sections()));
    }
    if (!files.empty()) {
        if (wanted != "review") {
            throw BadInput(fmt::format("the section {} takes no files", in_quotes(section)));
        }
        bench_review_on(files);
        return 0;
    }
    for (const Section& each : sections) {
        if (wanted.empty() || wanted == each.name) {
            each.run();
            std::fflush(stdout);
        }
    }
    return 0;
}

std::string bench_sections() {
    std::string list;
    for (const Section& section : sections) {
        list += fmt::format("{}{}", list.empty() ? "" : ", ", section.name);
    }
    return list;
}

} // namespace ochimono::app
