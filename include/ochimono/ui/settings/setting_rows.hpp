#pragma once

#include "ochimono/ui/kit/menu.hpp"
#include "ochimono/ui/kit/shell.hpp"

namespace ochimono::ui {

/// A row of a settings page, with the words that explain it.
struct SettingRow {
    Row row;
    std::string about;
    bool is_about_drops = false; ///< Its example is a corner of Drops, not of Tetris.
};

/// Makes rows that show a setting and change it at once. `Value` picks the setting out of a `Settings`.
class SettingRows {
  public:
    template <class T>
    using Value = std::function<T&(store::Settings&)>;

    explicit SettingRows(Shell& shell) : shell_(shell) {}

    void toggle(std::string label, const Value<bool>& value, std::string about);

    /// Steps through `steps` from wherever a file has put the value. They rise, but may end with a 0 that
    /// stands for "no limit".
    void number(std::string label, const Value<int>& value, std::vector<int> steps,
                const std::function<std::string(int)>& to_text, std::string about);

    template <class Enum>
    void one_of(std::string label, Enum store::Settings::* member, std::vector<std::string> names,
                std::string about) {
        const int count = static_cast<int>(names.size());
        const int index = static_cast<int>(shell_.settings().*member);
        add(std::move(label), names[index], std::move(about), [=](store::Settings& settings, int by) {
            settings.*member = static_cast<Enum>((index + by + count) % count);
        });
    }

    void action(std::string label, std::function<void()> choose, std::string about);
    SettingRow& last() { return all_.back(); }

    [[nodiscard]] Rows rows() const;
    [[nodiscard]] const SettingRow& operator[](int index) const { return all_[index]; }

  private:
    void add(std::string label, std::string value, std::string about,
             const std::function<void(store::Settings&, int)>& change);

    Shell& shell_;
    std::vector<SettingRow> all_;
};

std::vector<int> steps(int first, int last, int by);

/// A page of settings: the rows, and a card that explains the selected one.
class SettingsPage : public MenuScreen {
  public:
    using MenuScreen::MenuScreen;
    void draw(Painter& painter) override;

  protected:
    virtual std::string section() { return tr("Settings"); }
    virtual std::string title() = 0;
    virtual SettingRows settings() = 0;

    /// `area` is what the explanation leaves of the card.
    virtual void draw_example(Painter& /*painter*/, Box /*area*/) {}

  private:
    Rows rows() override { return settings().rows(); }
};

} // namespace ochimono::ui
