#pragma once

#include "ochimono/game/json_reader.hpp"
#include "ochimono/net/protocol.hpp"

// A message is a JSON list of fields. The reader and the writer have the same calls, so one function for each
// message says both how it is written and what may be read.
namespace ochimono::net {

class WireWriter {
  public:
    template <class Number>
    void number(Number value, std::int64_t /*least*/, std::int64_t /*most*/) {
        list_.push_back(static_cast<std::int64_t>(value));
    }
    void flag(bool value) { list_.push_back(value); }
    void text(std::string_view value) { list_.push_back(value); }
    /// What a reader would refuse is written as it is.
    void require(bool /*holds*/, std::string_view /*cause*/) {}
    void require_same_version(bool /*holds*/) {}

    void game(const game::Replay& replay);
    void seat(const game::Seat& player);
    void inputs(const std::vector<Input>& played, Tick until);
    void failure(Failure cause) { text(word_of(cause)); }

    /// A list that holds each item's fields, one item after another.
    template <class Item>
    void list(std::vector<Item>& items, std::size_t /*most*/, auto fields) {
        WireWriter inner;
        for (Item& item : items) {
            fields(inner, item);
        }
        list_.push_back(std::move(inner.list_));
    }

    /// A list of one item or none.
    template <class Item>
    void maybe(std::optional<Item>& item, auto fields) {
        std::vector<Item> items(item ? 1 : 0, item.value_or(Item{}));
        list(items, 1, fields);
    }

    [[nodiscard]] std::string finish() const { return list_.dump(); }

  private:
    nlohmann::json list_ = nlohmann::json::array();
};

/// Every call throws `BadInput` for a field that is missing, of another type or out of range.
class WireReader {
  public:
    explicit WireReader(game::JsonPlace place) : list_(std::move(place)) {}

    template <class Number>
    void number(Number& value, std::int64_t least, std::int64_t most) {
        value = static_cast<Number>(next().number(least, most));
    }
    void flag(bool& value) { value = next().flag(); }
    void text(std::string& value) { value = next().text(); }
    void require(bool holds, std::string_view cause) const;
    static void require_same_version(bool holds);

    void game(game::Replay& replay);
    void seat(game::Seat& player);
    void inputs(std::vector<Input>& played, Tick until);
    void failure(Failure& cause);

    template <class Item>
    void list(std::vector<Item>& items, std::size_t most, auto fields) {
        for (WireReader inner(next()); !inner.is_at_end();) {
            inner.require(items.size() < most, "is too long");
            fields(inner, items.emplace_back());
        }
    }

    template <class Item>
    void maybe(std::optional<Item>& item, auto fields) {
        std::vector<Item> items;
        list(items, 1, fields);
        if (!items.empty()) {
            item = std::move(items.front());
        }
    }

    [[nodiscard]] bool is_at_end() const { return index_ == list_.list_size(); }

  private:
    game::JsonPlace next() { return list_.at(index_++); }

    game::JsonPlace list_;
    std::size_t index_ = 0;
};

} // namespace ochimono::net
