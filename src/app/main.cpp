#include "sundrift/app/command_line.hpp"

#include <iostream>

int main(int argc, char** argv) {
    return static_cast<int>(sundrift::app::run({argv + 1, argv + argc}, std::cout, std::cerr));
}
