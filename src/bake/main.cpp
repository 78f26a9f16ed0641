#include "command.hpp"

#include <iostream>
#include <vector>

int main(int argc, char** argv) {
    const std::vector<std::string_view> arguments(argv + 1, argv + argc);
    return sundrift::bake::run_command(arguments, {.program = argv[0]}, std::cout, std::cerr);
}
