#pragma once

#include <sqlite3.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace ochimono::store {

/// The database's content is wrong. Any other fault, such as a full disk, is a plain `std::runtime_error`.
struct Damaged : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A statement with its values bound.
class Query {
  public:
    Query(sqlite3* database, const std::string& sql);

    /// Runs it up to its next row. False if there is none.
    bool next();

    [[nodiscard]] std::string text(int column) const;
    [[nodiscard]] std::optional<std::int64_t> number(int column) const;

    void bind(int place, std::string_view text);
    void bind(int place, std::optional<std::int64_t> number);

  private:
    std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> statement_{nullptr, sqlite3_finalize};
};

/// Closing it takes back a transaction that is still open.
class Database {
  public:
    explicit Database(const std::string& path);

    /// Any number of statements that take no values.
    void execute(const char* sql);

    template <class... Values>
    Query query(const std::string& sql, const Values&... values) {
        Query statement(handle_.get(), sql);
        [[maybe_unused]] int place = 0;
        (statement.bind(++place, values), ...);
        return statement;
    }

    /// The first column of the first row; 0 if there is none.
    template <class... Values>
    std::int64_t number(const std::string& sql, const Values&... values) {
        Query row = query(sql, values...);
        return row.next() ? row.number(0).value_or(0) : 0;
    }

  private:
    std::unique_ptr<sqlite3, decltype(&sqlite3_close)> handle_{nullptr, sqlite3_close};
};

} // namespace ochimono::store
