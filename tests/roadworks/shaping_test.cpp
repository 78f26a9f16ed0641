// What the importer makes of a road, once it has been read.
#include "roads.hpp"
#include "sundrift/core/random.hpp"
#include "support/catch.hpp"

#include <complex>

using namespace sundrift;
using namespace sundrift::roadworks;
using test::bend;
using test::contains;
using Kind = Change::Kind;

namespace {

ImportedTrack track_from(const Path& path, const ImportOptions& options = {}) {
    return test::imported("x,y,height\n" + test::rows_of(path), options);
}

bool tells_of(const ImportedTrack& result, Kind kind) {
    return std::ranges::count(result.changes, kind, &Change::kind) == 1;
}

/// Evenly spaced points as complex numbers, about their mean and with a mean square of 1 / `count`.
std::vector<std::complex<double>> outline_of(const Path& path, int count) {
    std::vector<std::complex<double>> outline;
    std::complex<double> sum;
    for (const Vec3& point : resampled(path, path.length() / count).points) {
        sum += outline.emplace_back(point.x, point.z);
    }
    double squares = 0;
    for (std::complex<double>& point : outline) {
        point -= sum / static_cast<double>(outline.size());
        squares += std::norm(point);
    }
    for (std::complex<double>& point : outline) {
        point /= std::sqrt(squares);
    }
    return outline;
}

/// The RMS distance between two plans over their RMS radius, at the best turn and size. Points are paired in
/// order from the start, so a plan that is mirrored or reversed fits badly.
double misfit(const Path& source, const Path& plan) {
    const auto first = outline_of(source, 300);
    const auto second = outline_of(plan, 300);
    std::complex<double> likeness;
    for (std::size_t index = 0; index < first.size(); ++index) {
        likeness += first[index] * std::conj(second.at(index));
    }
    return std::sqrt(std::max(0.0, 1 - std::norm(likeness)));
}

void check_kept(const Path& source, const ImportedTrack& result) {
    REQUIRE(result.track.closed() == source.closed);
    const Path plan = test::plan_of(result.track);
    CHECK(plan.length() == Approx(result.scale * source.length()).epsilon(0.12));
    CHECK(test::winding_of(plan) == test::winding_of(source));
    CHECK(misfit(source, plan) < 0.15);
}

Path jittered(Path path, double reach) {
    Random random(3);
    for (Vec3& point : path.points) {
        point += Vec3{random.between(-reach, reach), 0, random.between(-reach, reach)};
    }
    return path;
}

Path switchbacks() {
    std::vector<test::Leg> legs{{300}};
    for (int pair = 0; pair < 3; ++pair) {
        legs.insert(legs.end(), {bend(180, 12), {150}, bend(-180, 12), {170}});
    }
    return test::road_of(legs, false);
}

} // namespace

TEST_CASE("an imported road keeps its length, direction and plan, and can be raced") {
    using Case = std::pair<std::string, Path>;
    const auto [name, source] = GENERATE(values<Case>({
        {"boot", test::boot()},
        {"hairpins", test::road_of({{700}, bend(-180, 10), {700}, bend(-180, 10)}, true)},
        {"figure of eight", test::road_of({{200}, bend(270, 100), {200}, bend(-270, 100)}, true)},
        {"kart track", test::road_of({{110}, bend(180, 15), {110}, bend(180, 15)}, true)},
        {"corners alone", Path{{{0, 0, 0}, {600, 0, 0}, {600, 0, 500}, {0, 0, 500}}, true}},
        {"switchbacks", switchbacks()},
        {"horseshoe", test::road_of({{600}, bend(150, 90), {600}}, false)},
        {"straight", Path{{{0, 0, 0}, {0, 0, 310}}}},
    }));
    INFO(name);
    const ImportedTrack result = track_from(source);
    check_kept(source, result);
    CHECK(test::is_raceable(result.track));
}

TEST_CASE("a road that needs no easing is left at its size") {
    const ImportedTrack oval =
        track_from(test::road_of({{600}, bend(180, 200), {600}, bend(180, 200)}, true));
    CHECK(oval.scale == 1);
    CHECK(oval.track.checkpoints.size() == 1);
    REQUIRE(oval.changes.size() == 1);
    CHECK(oval.changes[0].kind == Kind::loop_closed);
}

TEST_CASE("a recording gives one clean lap") {
    Path log = test::boot(10);
    Kind told = Kind::scaled;
    SECTION("with jitter") {
        log = jittered(test::boot(2), 6);
        told = Kind::standstills_removed;
    }
    SECTION("with a standstill") {
        const Path waiting = jittered(Path{std::vector(300, log.points[20])}, 5);
        log.points.insert(log.points.begin() + 20, waiting.points.begin(), waiting.points.end());
        told = Kind::standstills_removed;
    }
    SECTION("with a stray point") {
        log.points[30].x += 5000;
        told = Kind::points_dropped;
    }
    SECTION("with a wrong turning") {
        const Vec3 junction = log.points[20];
        for (const double out : {30, 60, 90, 120, 90, 60, 30, 0}) {
            log.points.insert(log.points.begin() + 20, junction - Vec3{out, 0, 0});
        }
        told = Kind::standstills_removed;
    }
    SECTION("of several laps") {
        const Path lap = log;
        for (std::size_t index = 0; index < 5 * lap.size() / 2; ++index) {
            log.points.push_back(lap.at(index));
        }
        log = jittered(log, 3);
        told = Kind::laps_dropped;
    }
    const ImportedTrack result = track_from(log);
    check_kept(test::boot(), result);
    CHECK(tells_of(result, told));
}

TEST_CASE("a cliff becomes a slope") {
    Path source = GENERATE(test::boot(), test::road_of({{2000}}, false));
    for (std::size_t index = 100; index < 250; ++index) {
        source.points[index].y = 150;
    }
    const ImportedTrack result = track_from(source);
    CHECK(tells_of(result, Kind::slopes_tamed));
    double steepest = 0;
    for (const track::Joint& joint : track::compile_road(result.track).joints) {
        steepest = std::max(steepest, std::abs(joint.point.gradient));
    }
    CHECK(steepest > 0.05);
    CHECK(steepest < 0.17);
}

TEST_CASE("the scale and the kind of road can be given") {
    const Path boot = test::boot();
    const ImportedTrack large = track_from(boot, {.scale = 5});
    CHECK(large.scale == 5);
    check_kept(boot, large);
    check_kept(boot, track_from(boot, {.scale = 1}));
    CHECK_FALSE(track_from(boot, {.closed = false}).track.closed());
    CHECK(track_from(test::road_of({{600}, bend(180, 150), {600}}, false), {.closed = true}).track.closed());
}

TEST_CASE("a road must be from 300 m to 200 km long, once scaled") {
    const Path short_road = test::road_of({{200}}, false);
    CHECK_THROWS_WITH(track_from(short_road), contains("road.csv: the road is too short: it is 200 m long"));
    CHECK(test::plan_of(track_from(short_road, {.scale = 2}).track).length() == Approx(400).margin(20));
    const Path long_road{{{0, 0, 0}, {0, 0, 150'000}, {90'000, 0, 150'000}}};
    CHECK_THROWS_WITH(track_from(long_road), contains("over the limit of 200 km"));
    CHECK(track_from(long_road, {.scale = 0.1}).track.sections.size() > 2);
    const Path continent{{{0, 0, 0}, {0, 0, 5e6}}};
    CHECK(test::plan_of(track_from(continent, {.scale = 0.01}).track).length() == Approx(50'000).margin(50));
}

TEST_CASE("any scribble becomes a track that compiles") {
    Random random(11);
    for (int round = 0; round < 12; ++round) {
        INFO("round " << round);
        const double size = random.between(300, 1500);
        Path scribble;
        for (std::size_t count = 5 + random.below(20); count > 0; --count) {
            scribble.points.push_back({size * random.unit(), 100 * random.unit(), size * random.unit()});
        }
        const ImportedTrack result = track_from(scribble, {.closed = random.chance(0.5)});
        CHECK(track::compile_road(result.track).min_radius() >= track::least_radius);
    }
}
