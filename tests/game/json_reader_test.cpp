#include "ochimono/core/text.hpp"
#include "ochimono/game/json_reader.hpp"
#include "support/testing.hpp"

using namespace ochimono;

namespace {

// Its strings hold brackets, and its slices end at several depths.
std::string long_json_list() {
    std::string list = "[";
    for (int item = 0; item < 4000; ++item) {
        list += R"({"a": [[], {"b": [null, "]}\"", )" + std::to_string(item) + "]}], \"c\": {}},\n";
    }
    return list + "null]";
}

} // namespace

TEST_CASE("long JSON is parsed in several slices, to the same values") {
    const std::string list = long_json_list();
    const std::string text =
        R"({"skipped": )" + list + R"(, "kept": )" + list + R"(, "streamed": )" + list + "}";
    constexpr std::array<std::string_view, 2> keys{"kept", "streamed"};
    auto streamed = nlohmann::json::array();
    auto work = game::parse_json_in_slices(
        text, "streamed", [&](const nlohmann::json& item) { streamed.push_back(item); }, keys);
    int slices = 1;
    while (!work.run_slice()) {
        ++slices;
    }
    const nlohmann::json parsed = work.finish();
    const auto whole = nlohmann::json::parse(list);
    CHECK(slices > 12);
    CHECK_FALSE(parsed.contains("skipped"));
    CHECK((parsed.at("kept") == whole));
    CHECK((streamed == whole));
}

TEST_CASE("a fault in long JSON is found at its place, even just where a slice ends") {
    const auto fault_in = [](const std::string& text) -> std::string {
        try {
            game::parse_json(text);
        } catch (const BadInput& error) {
            return error.what();
        }
        return "none";
    };
    const std::string slice = "[[" + std::string(40'000, ' ') + "\n]";
    CHECK(fault_in(slice + "]") == "none");
    CHECK(fault_in(slice + " 1]").starts_with("line 2, column 3: it is damaged here"));
    CHECK(fault_in(slice + ",]").starts_with("line 2, column 3: it is damaged here"));
    CHECK(fault_in(slice + "}").starts_with("line 2, column 2: it is damaged here"));
    CHECK(fault_in(slice + "]]").starts_with("line 2, column 3: it is damaged here"));
    CHECK(fault_in(slice).starts_with("line 2, column 2: it ends too soon"));
    CHECK(fault_in(slice + "," + std::string(32, '[')) == "nested more than 32 levels deep");
}
