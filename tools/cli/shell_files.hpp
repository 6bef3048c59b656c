#pragma once

// What a shell needs to know of the program, written from the table of commands.

#include <string>
#include <vector>

#include "tools/cli/command.hpp"

namespace argmap {

/// argmap(1), in roff. Like the scripts, it lacks its last line end.
std::string man_page(const std::vector<Command>& commands);

/// For "bash", "zsh" or "fish". Throws an InputError for any other.
std::string completion_script(const std::vector<Command>& commands, const std::string& shell);

}  // namespace argmap
