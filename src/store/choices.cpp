#include "ochimono/store/choices.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/game/json_reader.hpp"
#include "ochimono/store/files.hpp"
#include "ochimono/store/folders.hpp"

#include <charconv>

namespace ochimono::store {
namespace {

constexpr int choices_format = 1;

} // namespace

void Choices::load() {
    unreadable_ = true;
    values_ = read();
    unreadable_ = false;
}

void Choices::save() {
    if (changes_.empty() || unreadable_) {
        return;
    }
    const WriteLock lock(path_);
    Values merged = changes_;
    merged.merge(read());
    write_file(path_, nlohmann::json{{"format", choices_format}, {"choices", merged}}.dump(2) + "\n");
    changes_.clear();
}

std::string Choices::text(const std::string& key) const {
    const auto found = values_.find(key);
    return found == values_.end() ? std::string() : found->second;
}

int Choices::number(const std::string& key, int otherwise) const {
    const std::string digits = text(key);
    std::from_chars(digits.data(), digits.data() + digits.size(), otherwise);
    return otherwise;
}

void Choices::set(const std::string& key, const std::string& value) {
    if (text(key) != value) {
        values_[key] = changes_[key] = value;
    }
}

Choices::Values Choices::read() const {
    if (!may_exist(path_)) {
        return {};
    }
    const std::string content = read_file(path_, std::size_t{1} << 20);
    try {
        const auto document = game::parse_json(content);
        const game::JsonPlace top(document);
        if (top.at("format").small_number(1, 1'000'000) > choices_format) {
            throw BadInput("format: the file is from a newer version");
        }
        Values values;
        const game::JsonPlace choices = top.at("choices");
        for (const auto& item : choices.object().items()) {
            values[item.key()] = choices.at(item.key()).text();
        }
        return values;
    } catch (const BadInput& error) {
        throw BadInput(path_ + ": " + error.what());
    }
}

} // namespace ochimono::store
