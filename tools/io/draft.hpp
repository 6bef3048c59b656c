#pragma once

// A file is written as a draft beside its target, and renamed once it is whole. These are the shared steps.

#include <filesystem>

namespace argmap {

/// Throws the InputError for the system's error number `reason`. An empty path means standard output.
[[noreturn]] void refuse_output(const std::filesystem::path& path, int reason);

/// A hidden name in the target's folder, which no other draft has.
std::filesystem::path fresh_draft_path(const std::filesystem::path& target);

/// Gives the draft the permissions of the file that it will replace, if there is one.
void inherit_permissions(const std::filesystem::path& draft, const std::filesystem::path& target);

/// Makes a rename last. Not every file system can, and the file is whole either way.
void sync_folder(const std::filesystem::path& folder);

}  // namespace argmap
