#pragma once

#include "ochimono/ui/kit/menu.hpp"

namespace ochimono::ui {

/// A menu with a card that explains the row that is selected.
class ExplainedMenu : public MenuScreen {
  public:
    ExplainedMenu(Shell& owner, std::string title, std::string subtitle)
        : MenuScreen(owner), title_(std::move(title)), subtitle_(std::move(subtitle)) {}

    void draw(Painter& painter) override;

  protected:
    struct Entry {
        Row row;
        std::string about;
    };

    virtual std::vector<Entry> entries() = 0;

  private:
    Rows rows() override;

    std::string title_;
    std::string subtitle_;
};

} // namespace ochimono::ui
