#pragma once

// Trigonometry from arithmetic and sqrt alone. The C library's differs in its last bit between systems,
// which is enough to part two runs of one race. Errors are below 1e-14.
namespace sundrift::trig {

double sin(double angle);
double cos(double angle);
double atan2(double y, double x);

/// The same direction as `angle`, in -pi..pi.
double wrap(double angle);

} // namespace sundrift::trig
