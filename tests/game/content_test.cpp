#include "player.hpp"
#include "sundrift/core/toml_value.hpp"
#include "support/catch.hpp"

namespace sundrift::game {
namespace {

template <class Things, class Name>
void check_all_are_there(const TomlValue& names, const Things& things, Name name_of) {
    CHECK_FALSE(names.list().empty());
    for (const TomlValue& name : names.list()) {
        INFO(names.key() << ": " << name.text());
        CHECK(std::ranges::count(things, name.text(), name_of) == 1);
    }
}

} // namespace

TEST_CASE("every name that a stored track, replay, record or setting may hold still means something") {
    const TomlValue names = TomlValue::read(test::source_folder() / "tests/fixtures/stored-names.toml");
    check_all_are_there(names.at("tracks"), content().catalogue.tracks(), &track::TrackFile::id);
    check_all_are_there(names.at("cars"), content().garage.models, &sim::CarModel::id);
    check_all_are_there(names.at("paints"), content().garage.paints, &sim::Paint::name);
    check_all_are_there(names.at("bodies"), content().garage.bodies, &sim::Body::name);
    check_all_are_there(names.at("cups"), content().cups, &Cup::id);
    check_all_are_there(names.at("cases"), content().cases, &Case::id);
    const std::span<const track::Theme> themes = content().catalogue.themes();
    for (const TomlValue& stored : names.at("theme").members()) {
        INFO(stored.key());
        const auto theme = std::ranges::find(themes, stored.key(), &track::Theme::id);
        REQUIRE((theme != themes.end()));
        check_all_are_there(stored.at("districts"), theme->districts, &track::District::name);
        check_all_are_there(stored.at("props"), theme->props, &track::Prop::name);
    }
}

TEST_CASE("a theme, a first stage or a file of words that has gone from the assets is named") {
    const std::string gone = GENERATE("themes/coast.toml", "tracks/azure-coast.toml", "text/it/hud.toml");
    const test::ScratchFolder assets;
    for (const char* folder : {"themes", "tracks", "text"}) {
        std::filesystem::copy(content().assets / folder, assets.path() / folder,
                              std::filesystem::copy_options::recursive);
    }
    std::filesystem::remove(assets.path() / gone);
    CHECK_THROWS_WITH(Content(assets.path()), test::contains(gone + ": is missing"));
}

} // namespace sundrift::game
