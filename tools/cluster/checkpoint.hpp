#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/support/split_work.hpp"
#include "tools/cluster/file_lock.hpp"
#include "tools/cluster/fingerprint.hpp"

namespace argmap {

/// A search at one moment: what is still to do, and what the rest has given.
struct Snapshot {
  std::vector<Job> jobs;
  std::string findings;
};

/// The file that holds a search's latest snapshot. No other process can take it while this object lives.
/// docs/long-runs.md has the format.
class Checkpoint {
 public:
  /// Throws InputError if the file could not be written, or is held by another process.
  Checkpoint(const std::filesystem::path& path, Fingerprint fingerprint);

  /// Empty if there is no file yet. Throws InputError for one that is not a sound checkpoint of this search.
  std::optional<Snapshot> load() const;

  /// Replaces the file, durably. Returns a message if that failed, in which case the old file stands.
  std::string save(const Snapshot& snapshot) const;

  /// Throws the InputError for a file that cannot be resumed.
  [[noreturn]] void refuse(const std::string& cause) const;

 private:
  std::string read_bytes() const;
  void check_first_line(std::string_view start) const;

  std::string name_;
  std::filesystem::path target_;  // behind any links
  Fingerprint fingerprint_;
  FileLock lock_;
};

}  // namespace argmap
