#pragma once

#include "sundrift/core/space.hpp"
#include "sundrift/core/tilt.hpp"

#include <optional>

namespace sundrift::input {

/// How far a pad is rolled, from its motion sensors. The gyroscope follows quick turns, which the
/// accelerometer confuses with shaking, and gravity takes out the gyroscope's drift: a Mahony filter on the
/// way that is up.
class MotionTilt {
public:
    void sense_acceleration(const Vec3& acceleration) { acceleration_.add(acceleration); }
    void sense_turning(const Vec3& rate) { turning_.add(rate); }

    /// Advances one tick, which has taken this long in the player's hands.
    void step(double seconds = tick_seconds);
    /// Takes the way that the pad is held as level. Until then, level is with both grips at one height.
    void recentre();

    bool sensing() const { return up_.has_value(); }
    /// It does not depend on how far the pad is tipped towards the player.
    Tilt roll() const { return up_ ? roll_of(*up_) : Tilt{}; }
    /// By the accelerometer's last readings alone.
    Tilt raw_roll() const { return up_ ? roll_of(acceleration_.value) : Tilt{}; }

private:
    /// Readings come in bunches, once a frame. Their mean stands for every tick until the next bunch.
    struct Sensor {
        void add(const Vec3& reading);
        /// Tells whether the readings are still coming.
        bool step();

        Vec3 value{0.0};
        Vec3 sum{0.0};
        int readings = 0;
        int ticks_left = 0;
    };

    Tilt roll_of(const Vec3& up) const;

    Sensor acceleration_;
    Sensor turning_;
    std::optional<Vec3> up_; ///< a unit vector, in the pad's frame
    Vec3 bias_{0.0};         ///< what the gyroscope reads at rest
    Vec3 across_{1, 0, 0};   ///< in the pad's frame: the way that was level and to the right at recentring
};

} // namespace sundrift::input
