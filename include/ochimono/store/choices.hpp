#pragma once

#include <map>
#include <string>

namespace ochimono::store {

/// What the menus remember, such as the last mode and its level: `choices.json`. It is apart from the
/// settings so that playing never rewrites a file that people edit.
class Choices {
  public:
    explicit Choices(const std::string& folder) : path_(folder + "/choices.json") {}

    /// Throws `BadInput`, naming the file, if it is there and cannot be used. It is then never written.
    void load();

    /// Writes only if something has changed. Throws if it cannot.
    void save();

    [[nodiscard]] std::string text(const std::string& key) const;
    [[nodiscard]] int number(const std::string& key, int otherwise) const;
    void set(const std::string& key, const std::string& value);
    void set(const std::string& key, int value) { set(key, std::to_string(value)); }

  private:
    using Values = std::map<std::string, std::string>;

    [[nodiscard]] Values read() const;

    std::string path_;
    Values values_;
    Values changes_;
    bool unreadable_ = false;
};

} // namespace ochimono::store
