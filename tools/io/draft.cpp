#include "tools/io/draft.hpp"

#include <atomic>
#include <cstdint>
#include <random>
#include <system_error>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/support/input_error.hpp"

namespace argmap {

void refuse_output(const std::filesystem::path& path, int reason) {
  throw InputError({path.empty() ? "standard output" : path.string()},
                   "cannot write: " + std::generic_category().message(reason));
}

// A process id would not do: jobs on several machines, or in containers, may share the id and the folder.
std::filesystem::path fresh_draft_path(const std::filesystem::path& target) {
  static std::atomic<std::uint64_t> next = [] {
    std::random_device random;
    return (std::uint64_t{random()} << 32U) | random();
  }();
  return target.parent_path() / fmt::format(".argmap-{:016x}.tmp", next++);
}

void inherit_permissions(const std::filesystem::path& draft, const std::filesystem::path& target) {
  if (struct stat earlier = {}; ::stat(target.c_str(), &earlier) == 0)
    ::chmod(draft.c_str(), earlier.st_mode);
}

void sync_folder(const std::filesystem::path& folder) {
  const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0) return;
  ::fsync(descriptor);
  ::close(descriptor);
}

}  // namespace argmap
