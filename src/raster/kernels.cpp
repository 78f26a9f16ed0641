#include "kernels.hpp"

// Highway compiles what follows once for each of AVX-512, AVX2, SSE4, NEON and plain C++. Any other target
// would cost build time and gain little.
#define HWY_DISABLED_TARGETS                                                                                 \
    (HWY_SSSE3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
// Highway would fall back on single lanes under older compilers, and those cannot be split into halves. The
// fault that it fears is in a multiplication not used here; the tests compare every target.
#define HWY_BROKEN_EMU128 0

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels.cpp"
#include <hwy/foreach_target.h>

#include "simd/fill-inl.hpp"
#include "simd/finish-inl.hpp"
#include "simd/slanted-inl.hpp"
#include "simd/sprite-inl.hpp"
#include "simd/tilted-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sundrift::raster::HWY_NAMESPACE {

namespace {

Kernels target_kernels() {
    return {lanes, paint_fill, paint_sprite, paint_tilted, paint_slanted, finish_band, enlarge_row};
}

} // namespace

} // namespace sundrift::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sundrift::raster {

HWY_EXPORT(target_kernels);

Kernels best_kernels() {
    return HWY_DYNAMIC_DISPATCH(target_kernels)();
}

} // namespace sundrift::raster
#endif
