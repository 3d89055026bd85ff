#pragma once

#include "ochimono/store/records.hpp"
#include "sqlite.hpp"

namespace ochimono::store {

/// The schema of records.db and every statement that is run on it.
class RecordTable {
  public:
    /// Makes the tables in an empty file. Throws `NewerRecords`, or `Damaged` as every member may.
    explicit RecordTable(const std::string& path);

    /// A new database is incomplete until every replay has been listed in it.
    bool complete();
    void mark_complete();
    void mark_incomplete();

    /// Sorted.
    std::vector<std::string> names();
    bool has(const std::string& name);

    /// Adds all of them or none. A record whose name is already listed is skipped.
    void add(std::span<const Record> records);
    void remove(const std::string& name);

    std::optional<Record> best(const game::Mode& mode, const std::string& options,
                               const std::string& except_name);
    std::vector<Record> bests(const game::Mode& mode);
    std::vector<Record> progress(const game::Mode& mode, const std::string& options, int most);
    std::vector<Record> history(const game::Mode* mode, std::int64_t skip, std::int64_t most);
    std::int64_t count(const game::Mode* mode);
    std::vector<Record> history_from(std::string_view source, std::int64_t skip, std::int64_t most);
    std::int64_t count_from(std::string_view source);
    /// Those among `most` games, in the order in which they were listed.
    std::vector<Repeated> matches(std::int64_t skip, std::int64_t most);

  private:
    Database database_;
};

} // namespace ochimono::store
