#pragma once

#include "ochimono/game/medals.hpp"
#include "ochimono/os/executor.hpp"
#include "ochimono/store/record.hpp"
#include "ochimono/ui/kit/card_picker.hpp"
#include "ochimono/ui/kit/game_screen.hpp"

namespace ochimono::ui {

/// Its texts are in the player's language.
struct ModeCard {
    std::string_view id; ///< by which it is remembered
    std::string_view icon{};
    std::string name{};
    std::string about{};
    std::string status{};             ///< under the name, such as the best
    const game::Mode* mode = nullptr; ///< if it has medals
    std::function<void()> open{};
    std::function<void(Painter&, Box)> draw_details{}; ///< in the panel, if it has no medals
    std::vector<Shortcut> keys{};
};

struct CardRow {
    std::string label;
    std::vector<ModeCard> cards;
};

/// A game's modes as rows of cards, beside a panel about the selected one.
class ModeCardsScreen : public Screen {
  public:
    ModeCardsScreen(Shell& owner, game::Game game);

    void handle(const Signal& signal) override;
    void update(Tick now) override;
    void draw(Painter& painter) override;
    std::vector<Shortcut> shortcuts() override;
    void uncovered() override;

  protected:
    virtual std::vector<CardRow> card_rows() = 0;

    /// The card of a mode that has medals, with the choices that the player has made for it.
    ModeCard ranked_card(std::string_view id);
    /// A card with a mode's name, picture and blurb.
    static ModeCard plain_card(std::string_view id);
    /// The key that opens the selected mode's choices.
    Shortcut options_key(const game::Mode& mode);

    /// It is not remembered, since it keeps every game from being a best.
    [[nodiscard]] std::optional<std::uint32_t> seed() const { return seed_; }

  private:
    struct Button {
        Box place;
        std::function<void(int)> press; // with -1 on its left half, and 1 on its right
    };

    ModeCard selected_card();
    void open(const ModeCard& card);
    [[nodiscard]] GameRequest request_for(const game::Mode& mode) const;
    [[nodiscard]] std::string options_for(const game::Mode& mode) const;
    [[nodiscard]] const store::Record* best_of(const game::Mode& mode) const;
    [[nodiscard]] std::pair<game::MedalLadder, std::optional<std::int64_t>>
    standing(const game::Mode& mode) const;
    void race(const game::Mode& mode);

    void draw_cards(Painter& painter, Box area, const std::vector<CardRow>& rows);
    void draw_card(Painter& painter, int index, Box place, const ModeCard& card);
    void draw_panel(Painter& painter, Box panel, const ModeCard& card);
    float draw_best(Painter& painter, Box area, const game::Mode& mode) const;
    float draw_buttons(Painter& painter, Box area, const game::Mode& mode);
    void draw_lately(Painter& painter, Box area, const game::Mode& mode) const;

    game::Game game_;
    CardPicker picker_{CardPicker::Lines::rows};
    bool has_selected_ = false;
    std::optional<std::uint32_t> seed_;
    std::vector<store::Record> bests_;
    os::Answer<std::vector<store::Record>> coming_bests_;
    std::string lately_of_; // the mode and options that `lately_` is about
    os::Answer<std::vector<store::Record>> lately_;
    std::vector<Button> buttons_;
};

} // namespace ochimono::ui
