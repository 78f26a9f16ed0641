#include "atlas/png.hpp"

#include "atlas/surface.hpp"
#include "sundrift/core/file_error.hpp"
#include "sundrift/core/files.hpp"

#include <SDL.h>
#include <SDL_image.h>

#include <memory>
#include <string>

namespace sundrift::bake {

void write_png(const std::filesystem::path& file, const Image& image) {
    constexpr int bytes_per_pixel = 4;
    constexpr std::size_t room_for_headers = 65536;

    // SDL only reads the pixels, but has no surface type that says so.
    const Surface surface = surface_over(const_cast<Image&>(image));

    // A byte more for each pixel covers the row filters and data that does not compress.
    std::string bytes(image.pixels.size() * (bytes_per_pixel + 1) + room_for_headers, '\0');
    const auto close = [](SDL_RWops* stream) { SDL_RWclose(stream); };
    const std::unique_ptr<SDL_RWops, decltype(close)> stream(
        SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())), close);

    if (!surface || !stream || IMG_SavePNG_RW(surface.get(), stream.get(), 0) != 0) {
        throw FileError({file}, SDL_GetError());
    }
    bytes.resize(static_cast<std::size_t>(SDL_RWtell(stream.get())));
    write_file(file, bytes);
}

} // namespace sundrift::bake
