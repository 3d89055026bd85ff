#include "ochimono/store/settings_file.hpp"

#include "ochimono/core/languages.hpp"
#include "ochimono/core/text.hpp"
#include "ochimono/net/link.hpp"
#include "toml_edit.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

namespace ochimono::store {
namespace {

constexpr int settings_version = 1;

// The parser recurses once for each part of a dotted key, and has no limit of its own for them.
constexpr std::ptrdiff_t most_dots_a_line = 200;

struct Range {
    int least;
    int most;
};
using Words = std::vector<std::string_view>;
struct PlayerName {};
struct PageAddress {};
struct Servers {
    bool (*is_one)(std::string_view);
    std::string_view example;
};

constexpr Range button_move{-longest_button_move, longest_button_move};

constexpr std::array<std::string_view, 2> seat_tables{"player_1", "player_2"};

Words language_words() {
    Words words{"auto"};
    std::ranges::transform(languages, std::back_inserter(words), &Language::code);
    return words;
}

// Visits every setting but the bindings with its table, its key, its value and what values are allowed.
// Reading and writing share this list.
template <class SettingsOrConst, class Visit>
void for_each_value(SettingsOrConst& s, Visit visit) {
    const auto visit_handling = [&](std::string_view table, auto& handling) {
        visit(table, "das", handling.das, Range{0, 1000});
        visit(table, "arr", handling.arr, Range{0, 1000});
        visit(table, "sdf", handling.sdf, Range{0, 1000});
        visit(table, "dcd", handling.dcd, Range{0, 1000});
        visit(table, "safe_lock", handling.safe_lock, Range{0, 1000});
        visit(table, "drop_first", handling.drop_first, nullptr);
        visit(table, "keep_charge", handling.keep_charge, nullptr);
    };
    visit_handling("handling", s.handling);
    for (std::size_t seat = 0; seat < seat_tables.size(); ++seat) {
        visit(seat_tables[seat], "name", s.seats[seat].name, PlayerName{});
        visit(seat_tables[seat], "own_handling", s.seats[seat].own_handling, nullptr);
        visit_handling(seat_tables[seat], s.seats[seat].handling);
    }
    visit("touch", "scheme", s.touch_scheme, Words{"gestures", "buttons"});
    visit("touch", "sensitivity", s.touch_sensitivity, Range{50, 200});
    visit("touch", "mirrored", s.touch_mirrored, nullptr);
    for (std::size_t button = 0; button < touch_actions.size(); ++button) {
        visit("upright_buttons", word_of(touch_actions[button]), s.upright_buttons[button], button_move);
        visit("wide_buttons", word_of(touch_actions[button]), s.wide_buttons[button], button_move);
    }
    visit("sound", "music", s.music_volume, Range{0, 100});
    visit("sound", "effects", s.effects_volume, Range{0, 100});
    visit("sound", "buffer", s.audio_buffer, Range{256, 4096});
    visit("video", "fullscreen", s.fullscreen, nullptr);
    visit("video", "renderer", s.renderer, Words{"auto", "gpu", "software"});
    visit("video", "vsync", s.vsync, nullptr);
    visit("video", "frame_cap", s.frame_cap, Range{0, 1000});
    visit("look", "ghost", s.ghost, nullptr);
    visit("look", "slide_preview", s.slide_preview, nullptr);
    visit("look", "reduced_motion", s.reduced_motion, nullptr);
    visit("look", "patterns", s.patterns, nullptr);
    visit("look", "high_contrast", s.high_contrast, nullptr);
    visit("look", "skin", s.skin,
          Words{"auto", "glossy", "connected", "flat", "neon", "gem", "bevel", "pixel", "own"});
    visit("look", "grid", s.grid, Words{"dots", "lines", "columns", "none"});
    visit("look", "ghost_strength", s.ghost_strength, Range{10, 100});
    visit("look", "board_size", s.board_size, Range{70, 105});
    visit("look", "backdrops", s.backdrops, nullptr);
    visit("look", "more_figures", s.more_figures, nullptr);
    visit("look", "language", s.language, language_words());
    visit("online", "page", s.page, PageAddress{});
    visit("online", "trackers", s.trackers, Servers{net::is_tracker, "wss://example.org"});
    visit("online", "ice_servers", s.ice_servers, Servers{net::is_ice_server, "stun:example.org:3478"});
}

// The library's own messages speak of its parser, so this one has a player's words.
[[noreturn]] void refuse_toml(const toml::parse_error& error) {
    const std::string place = fmt::format("line {}", error.source().begin.line);
    if (error.description().find("redefine") != std::string_view::npos) {
        throw BadInput(place + ": this name is given twice");
    }
    if (error.description().find("utf-8") != std::string_view::npos) {
        throw BadInput(place + ": the text is not UTF-8; save it as UTF-8");
    }
    throw BadInput(place + ": must be a [heading] or name = value, with any text in quotes");
}

toml::table parse_table(std::string_view text) {
    require_utf8_family(text);
    std::istringstream lines{std::string(text)};
    int number = 1;
    for (std::string line; std::getline(lines, line); ++number) {
        if (std::ranges::count(line, '.') > most_dots_a_line) {
            throw BadInput(fmt::format("line {}: more than {} dots in one line", number, most_dots_a_line));
        }
    }
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        refuse_toml(error);
    }
}

// The spelling that the file uses for a key, which may be in any letter case.
std::string spelling(const toml::table& table, std::string_view key) {
    if (!table.contains(key)) {
        for (const auto& entry : table) {
            if (lower_case(entry.first.str()) == key) {
                return std::string(entry.first.str());
            }
        }
    }
    return std::string(key);
}

// One text will do for a list of one. Whatever is no text comes out empty.
std::vector<std::string> texts_of(const toml::node& node) {
    if (!node.is_array()) {
        return {node.value_or(std::string())};
    }
    std::vector<std::string> texts;
    std::ranges::transform(*node.as_array(), std::back_inserter(texts),
                           [](const toml::node& item) { return item.value_or(std::string()); });
    return texts;
}

toml::array list_of(const std::vector<std::string>& texts) {
    toml::array list;
    list.insert(list.end(), texts.begin(), texts.end());
    return list;
}

class Reader {
  public:
    Reader(const toml::table& root, std::vector<std::string>& complaints)
        : root_(root), complaints_(complaints) {}

    const toml::node* find(const toml::table* table, std::string_view key) {
        const toml::node* found = nullptr;
        if (table != nullptr) {
            found = table->get(spelling(*table, key));
            for (const auto& entry : *table) {
                if (&entry.second != found && lower_case(entry.first.str()) == key) {
                    complain(entry.second, key, "is given twice, in different letter case");
                }
            }
        }
        return found;
    }

    const toml::table* find_table(const toml::table* table, std::string_view key) {
        const toml::node* node = find(table, key);
        if (node != nullptr && !node->is_table()) {
            complain(*node, key, "must be a table");
        }
        return node != nullptr ? node->as_table() : nullptr;
    }

    template <class Value, class Allowed>
    void operator()(std::string_view table, std::string_view key, Value& value, const Allowed& allowed) {
        if (const toml::node* node = find(find_table(&root_, table), key)) {
            read(*node, key, value, allowed);
        }
    }

    /// A misspelt or misplaced key would otherwise do nothing and say nothing.
    void complain_of_unknown_keys(const toml::table& given, const toml::table& known,
                                  const std::string& path) {
        for (const auto& [key, value] : given) {
            const toml::node* expected = known.get(lower_case(key.str()));
            const std::string name = path + std::string(key.str());
            if (lower_case(name) == "look.landing_aid") { // Releases 1 and 2 wrote it.
                continue;
            }
            if (expected == nullptr) {
                complain(value, in_quotes(name), "is not a setting");
            } else if (value.is_table() && expected->is_table()) {
                complain_of_unknown_keys(*value.as_table(), *expected->as_table(), name + ".");
            }
        }
    }

    void read_format() {
        const toml::node* format = find(&root_, "format");
        if (format != nullptr && format->value_or(0.0) > settings_version) {
            throw NewerVersion(
                fmt::format("line {}: the file is from a newer version", format->source().begin.line));
        }
        if (format != nullptr && format->value_or(0.0) != settings_version) {
            complain(*format, "format", fmt::format("must be the number {}", settings_version));
        }
    }

    /// False if the binding keeps its default.
    bool read_buttons(Binding& binding, const ButtonNamer& namer) {
        const auto scheme = scheme_words[static_cast<std::size_t>(binding.scheme)];
        const toml::node* node = find(find_table(find_table(&root_, "keys"), scheme), binding.action);
        if (node == nullptr) {
            return false;
        }
        const std::vector<std::string> names = texts_of(*node);
        if (names.size() > most_buttons) {
            complain(*node, binding.action, fmt::format("may have {} keys at most", most_buttons));
            return false;
        }
        Buttons buttons;
        for (const std::string& given : names) {
            const auto proper = namer(given);
            if (!proper) {
                complain(*node, binding.action,
                         given.empty() ? "must be a list of key names"
                                       : fmt::format(R"(has an unknown key, {}; names are like "Left Shift")",
                                                     in_quotes(given)));
                return false;
            }
            if (std::ranges::count(buttons, *proper) == 0) {
                buttons.push_back(*proper);
            }
        }
        binding.buttons = buttons;
        return true;
    }

  private:
    void read(const toml::node& node, std::string_view key, int& value, Range range) {
        const auto given = node.is_number() ? node.value<double>() : std::nullopt;
        if (given && *given >= range.least && *given <= range.most && *given == static_cast<int>(*given)) {
            value = static_cast<int>(*given);
        } else {
            complain(node, key, fmt::format("must be a whole number from {} to {}", range.least, range.most));
        }
    }

    void read(const toml::node& node, std::string_view key, Point& value, Range range) {
        if (const toml::array* pair = node.as_array(); pair != nullptr && pair->size() == 2) {
            read(pair->front(), key, value.x, range);
            read(pair->back(), key, value.y, range);
        } else {
            complain(node, key, "must be two numbers, such as [10, -20]");
        }
    }

    void read(const toml::node& node, std::string_view key, bool& value, std::nullptr_t) {
        if (const auto given = node.value_exact<bool>()) {
            value = *given;
        } else {
            complain(node, key, "must be true or false");
        }
    }

    void read(const toml::node& node, std::string_view key, std::string& value, PlayerName /*allowed*/) {
        if (const auto given = node.value_exact<std::string>(); given && is_valid_name(*given)) {
            value = *given;
        } else {
            complain(node, key,
                     fmt::format("must be text of at most {} characters, with no control characters",
                                 longest_name));
        }
    }

    void read(const toml::node& node, std::string_view key, std::string& value, PageAddress /*allowed*/) {
        const std::string given = node.value_or(std::string(" "));
        try {
            value = given.empty() ? "" : net::parse_page(given);
        } catch (const BadInput&) {
            complain(node, key, R"(must be an address such as "https://example.org/ochimono/")");
        }
    }

    void read(const toml::node& node, std::string_view key, std::vector<std::string>& value,
              Servers allowed) {
        std::vector<std::string> given = texts_of(node);
        if (given.size() <= net::most_servers && std::ranges::all_of(given, allowed.is_one)) {
            value = std::move(given);
        } else {
            complain(node, key,
                     fmt::format(R"(must be a list of up to {} addresses such as "{}")", net::most_servers,
                                 allowed.example));
        }
    }

    template <class Enum>
    void read(const toml::node& node, std::string_view key, Enum& value, const Words& words) {
        if (const auto found = std::ranges::find(words, lower_case(node.value_or(std::string())));
            found != words.end()) {
            value = static_cast<Enum>(found - words.begin());
        } else {
            complain(node, key,
                     fmt::format(R"(must be "{}" or "{}")",
                                 fmt::join(words.begin(), words.end() - 1, R"(", ")"), words.back()));
        }
    }

    void complain(const toml::node& node, std::string_view key, std::string_view cause) {
        const std::string complaint = fmt::format("line {}: {}: {}", node.source().begin.line, key, cause);
        if (complaints_.size() < 50 && std::ranges::count(complaints_, complaint) == 0) {
            complaints_.push_back(complaint);
        }
    }

    const toml::table& root_;
    std::vector<std::string>& complaints_;
};

toml::table& table_in(toml::table& parent, std::string_view key) {
    const std::string name = spelling(parent, key);
    if (!parent[name].is_table()) {
        parent.insert_or_assign(name, toml::table{});
    }
    return *parent[name].as_table();
}

toml::table to_table(const Settings& settings) {
    toml::table root{{"format", settings_version}};
    for_each_value(settings,
                   [&](std::string_view table, std::string_view key, const auto& value, const auto& allowed) {
                       if constexpr (std::is_same_v<decltype(allowed), const Words&>) {
                           table_in(root, table).insert(key, allowed[static_cast<std::size_t>(value)]);
                       } else if constexpr (std::is_same_v<decltype(value), const Point&>) {
                           table_in(root, table).insert(key, toml::array{value.x, value.y});
                       } else if constexpr (std::is_same_v<decltype(allowed), const Servers&>) {
                           table_in(root, table).insert(key, list_of(value));
                       } else {
                           table_in(root, table).insert(key, value);
                       }
                   });
    for (const Binding& binding : settings.bindings) {
        table_in(table_in(root, "keys"), scheme_words[static_cast<std::size_t>(binding.scheme)])
            .insert(binding.action, list_of(binding.buttons));
    }
    return root;
}

// Values that the file lacks are added too, so that it shows everything that can be set.
void merge(toml::table& file, const toml::table& before,
           const toml::table& after) { // NOLINT(misc-no-recursion)
    for (const auto& entry : after) {
        const std::string_view key = entry.first.str();
        const std::string name = spelling(file, key);
        if (entry.second.is_table()) {
            merge(table_in(file, key), *before[key].as_table(), *entry.second.as_table());
        } else if (!file.contains(name) || toml::array{before[key]} != toml::array{after[key]}) {
            file.insert_or_assign(name, after[key]);
        }
    }
}

// A move that the file lacks, perhaps because it is older, must not claim a key that it gives to another.
void give_up_taken_keys(Binding& usual, const Settings& settings) {
    const auto is_move = [](const Binding* binding) { return binding->scheme != Scheme::game; };
    std::erase_if(usual.buttons, [&](const std::string& button) {
        return is_move(&usual) && std::ranges::any_of(settings.conflicts(usual, button), is_move);
    });
}

ParsedSettings read_settings(const toml::table& root, const ButtonNamer& namer) {
    ParsedSettings parsed;
    Reader reader(root, parsed.complaints);
    reader.read_format();
    for_each_value(parsed.settings, reader);
    std::vector<Binding*> not_given;
    for (Binding& binding : parsed.settings.bindings) {
        if (!reader.read_buttons(binding, namer)) {
            not_given.push_back(&binding);
        }
    }
    for (Binding* usual : not_given) {
        give_up_taken_keys(*usual, parsed.settings);
    }
    reader.complain_of_unknown_keys(root, to_table({}), "");
    return parsed;
}

} // namespace

ParsedSettings parse_settings(std::string_view toml, const ButtonNamer& namer) {
    return read_settings(parse_table(toml), namer);
}

std::string with_changes(std::string_view toml, const Settings& before, const Settings& after) {
    toml::table file = parse_table(toml);
    merge(file, to_table(before), to_table(after));
    const auto text = edited(toml, file);
    if (!text) {
        throw BadInput("a name in it cannot be written back");
    }
    return *text;
}

void apply_differences(Settings& settings, const Settings& before, const Settings& after) {
    toml::table table = to_table(settings);
    merge(table, to_table(before), to_table(after));
    settings = read_settings(table, [](std::string_view name) { return std::string(name); }).settings;
}

FileFormat<ParsedSettings> settings_format(const ButtonNamer& namer) {
    return {
        .name = "settings.toml",
        .parse = [namer](std::string_view text) { return parse_settings(text, namer); },
        .write =
            [namer](const ParsedSettings& parsed, std::string_view old_text) {
                return with_changes(old_text, parse_settings(old_text, namer).settings, parsed.settings);
            },
        .merge = [](ParsedSettings& ours,
                    const ParsedSettings& theirs) { apply_differences(ours.settings, {}, theirs.settings); },
        .is_config = true};
}

} // namespace ochimono::store
