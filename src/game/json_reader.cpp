#include "ochimono/game/json_reader.hpp"

#include "ochimono/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

namespace ochimono::game {
namespace {

using nlohmann::json;

// The library's own messages speak of tokens and literals, so this one has a player's words.
[[noreturn]] void refuse_syntax(std::string_view text, std::size_t bytes_read, std::string_view message) {
    const std::size_t first = text.find_first_not_of("\xEF\xBB\xBF \t\r\n");
    if (first == std::string_view::npos) {
        throw BadInput("it is empty");
    }
    if (text[first] != '{' && text[first] != '[') {
        throw BadInput("it is another kind of text or file, and not JSON");
    }
    const std::string_view before = text.substr(first, bytes_read - 1 - first);
    const auto begins_character = [](unsigned char byte) { return (byte & 0xC0U) != 0x80; };
    const std::string place =
        fmt::format("line {}, column {}", std::ranges::count(text.substr(0, bytes_read - 1), '\n') + 1,
                    std::ranges::count_if(before.substr(before.rfind('\n') + 1), begins_character) + 1);
    if (bytes_read > text.size()) {
        throw BadInput(place + ": it ends too soon, and may have been cut short");
    }
    if (message.find("ill-formed UTF-8") != std::string_view::npos) {
        throw BadInput(place + ": the text is not UTF-8; save it as UTF-8");
    }
    if (message.find("number overflow") != std::string_view::npos) {
        throw BadInput(place + ": the number is too large");
    }
    throw BadInput(place + ": it is damaged here; look for a missing or extra comma, quote or bracket");
}

/// What the parser has yet to read: some text that is made up, and then the real one.
struct Unread {
    std::string_view made_up;
    std::string_view real;

    struct Iterator {
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = char;

        Unread* unread;

        [[nodiscard]] std::string_view& part() const {
            return unread->made_up.empty() ? unread->real : unread->made_up;
        }
        char operator*() const { return part().front(); }
        Iterator& operator++() {
            part().remove_prefix(1);
            return *this;
        }
        bool operator==(const Iterator& /*end*/) const { return part().empty(); }
    };
};

// The library's own callback parser takes quadratic time on a long list of objects.
//
// Nor can its parser pause. So a slice stops it after a closing bracket, and the next starts another on a
// made-up text that opens the same brackets, such as `{"":[null`, followed by the rest of the real one.
class Builder final : public nlohmann::json_sax<json> {
  public:
    Builder(std::string_view text, json& root, std::string_view streamed_key,
            const std::function<void(const json&)>& take, std::span<const std::string_view> known_keys)
        : text_(text), unread_{{}, text}, next_(&root), streamed_key_(streamed_key), take_(take),
          known_keys_(known_keys) {}

    /// True once the text has ended.
    bool parse_slice() {
        std::string reopening;
        for (const char bracket : brackets_) {
            reopening += bracket == '[' ? "[" : R"({"":)";
        }
        reopening_ = !reopening.empty();
        reopening += reopening_ ? "null" : "";
        unread_.made_up = reopening;
        slice_start_ = bytes_read();
        made_up_bytes_ = reopening.size();
        return json::sax_parse(Unread::Iterator{&unread_}, Unread::Iterator{&unread_}, this);
    }

    bool null() override { return std::exchange(reopening_, false) || add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return reopening_ || open('{', json::object()); }
    bool start_array(std::size_t /*size*/) override {
        return reopening_ || open('[', spare_.is_array() ? std::move(spare_) : json::array());
    }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        if (reopening_ || is_in_skipped()) {
            return true;
        }
        const std::string lowered = lower_case(name);
        if (open_.size() == 1) {
            skipping_ = !known_keys_.empty() && std::ranges::count(known_keys_, lowered) == 0;
            streaming_ = take_ && lowered == streamed_key_;
            if (streaming_ && open_.back()->contains(lowered)) {
                throw BadInput(lowered + ": is given twice");
            }
        }
        next_ = skipping_ ? nullptr : &(*open_.back())[lowered];
        return true;
    }

    bool parse_error(std::size_t bytes_parsed, const std::string& /*token*/,
                     const json::exception& error) override {
        refuse_syntax(text_, slice_start_ + bytes_parsed - made_up_bytes_, error.what());
    }

  private:
    static constexpr std::size_t bytes_a_slice = 32'768;

    [[nodiscard]] std::size_t bytes_read() const { return text_.size() - unread_.real.size(); }
    [[nodiscard]] bool is_in_skipped() const { return brackets_.size() > open_.size(); }

    json& place() {
        return !open_.empty() && open_.back()->is_array() ? open_.back()->emplace_back() : *next_;
    }

    bool add(json value) {
        if (skipping_) {
            return true;
        }
        place() = std::move(value);
        hand_over();
        return true;
    }

    bool open(char bracket, json container) {
        if (brackets_.size() == deepest_nesting) {
            throw BadInput(fmt::format("nested more than {} levels deep", deepest_nesting));
        }
        brackets_ += bracket;
        if (!skipping_) {
            open_.push_back(&(place() = std::move(container)));
        }
        return true;
    }

    // False stops the parser.
    bool close() {
        if (!is_in_skipped()) {
            open_.pop_back();
            hand_over();
        }
        brackets_.pop_back();
        return brackets_.empty() || bytes_read() - slice_start_ < bytes_a_slice;
    }

    void hand_over() {
        if (streaming_ && open_.size() == 2 && open_.back()->is_array()) {
            take_(open_.back()->back());
            spare_ = std::move(open_.back()->back());
            spare_.clear();
            open_.back()->clear();
        }
    }

    std::string_view text_;
    Unread unread_;
    std::size_t slice_start_ = 0;
    std::size_t made_up_bytes_ = 0;
    bool reopening_ = false;
    std::string brackets_; // all that are open, those of skipped values too
    json* next_;
    json spare_; // the last streamed element, emptied: reusing its memory saves most of the allocations
    std::vector<json*> open_;
    std::string_view streamed_key_;
    const std::function<void(const json&)>& take_;
    std::span<const std::string_view> known_keys_;
    bool streaming_ = false;
    bool skipping_ = false;
};

} // namespace

json parse_json(std::string_view text, std::string_view streamed_key,
                const std::function<void(const json&)>& take, std::span<const std::string_view> known_keys) {
    return parse_json_in_slices(text, streamed_key, take, known_keys).finish();
}

Work<json> parse_json_in_slices(std::string_view text, std::string_view streamed_key,
                                std::function<void(const json&)> take,
                                std::span<const std::string_view> known_keys) {
    require_utf8_family(text);
    json root;
    Builder builder(text, root, streamed_key, take, known_keys);
    while (!builder.parse_slice()) {
        co_await EndOfSlice{};
    }
    co_return std::move(root);
}

std::optional<JsonPlace> JsonPlace::find(const std::string& key) const {
    const auto found = object().find(key);
    if (found == value_->end() || found->is_null()) {
        return std::nullopt;
    }
    return JsonPlace(*found, path_.empty() ? key : path_ + "." + key);
}

JsonPlace JsonPlace::at(const std::string& key) const {
    const auto found = find(key);
    if (!found) {
        refuse(fmt::format("{} is missing", in_quotes(key)));
    }
    return *found;
}

JsonPlace JsonPlace::at(std::size_t index) const {
    if (index >= list_size()) {
        refuse(fmt::format("must have at least {} items", index + 1));
    }
    return JsonPlace((*value_)[index], fmt::format("{}[{}]", path_, index));
}

const json& JsonPlace::object() const {
    if (!value_->is_object()) {
        refuse("must be a JSON object");
    }
    return *value_;
}

std::size_t JsonPlace::list_size() const {
    if (!value_->is_array()) {
        refuse("must be a list");
    }
    return value_->size();
}

const std::string& JsonPlace::text() const {
    if (!value_->is_string()) {
        refuse("must be text in quotes");
    }
    return value_->get_ref<const std::string&>();
}

bool JsonPlace::flag() const {
    if (!value_->is_boolean()) {
        refuse("must be true or false");
    }
    return value_->get<bool>();
}

std::int64_t JsonPlace::number(std::int64_t least, std::int64_t most) const {
    // A double holds every limit in use exactly, and takes in numbers too large for an integer.
    const double value = value_->is_number() ? value_->get<double>() : NAN;
    if (value != std::floor(value) || value < static_cast<double>(least) ||
        value > static_cast<double>(most)) {
        refuse(fmt::format("must be a whole number from {} to {}", least, most));
    }
    return static_cast<std::int64_t>(value);
}

int JsonPlace::version(int newest) const {
    const int given = small_number(1, std::numeric_limits<int>::max());
    if (given > newest) {
        throw NewerVersion(
            fmt::format("{}: version {} is newer than this ochimono, which knows {}", path_, given, newest));
    }
    return given;
}

void JsonPlace::refuse(std::string_view cause) const {
    throw BadInput(fmt::format("{}: {}", path_.empty() ? "top level" : path_, cause));
}

} // namespace ochimono::game
